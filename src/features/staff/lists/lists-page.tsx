import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import { formatDate } from "#domain/formats/dates.ts";
import { fold, formatCount } from "#domain/formats/text.ts";
import { describeFilter } from "#domain/lists/describe-filter.ts";
import { listsToOffer, type SavedList } from "#domain/lists/saved-list.ts";
import { STARTERS } from "#domain/lists/starters.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { type Column, Named } from "#ui/table.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCatalog, WithCatalog } from "./catalog.tsx";
import { ListState } from "./list-state.tsx";
import { listPath, newListPath } from "./lists-path.ts";
import { NoVotersNotice } from "./no-voters-notice.tsx";
import { UnsavedLists } from "./unsaved-lists.tsx";

const MOST_WITHOUT_SEARCH = 8;

const MADE_FOR: Column<SavedList> = {
  header: "Made for",
  sortBy: ({ counties }) => counties?.join() ?? "",
  cell: ({ counties }) => (counties ? nameCounties(counties) : "The campaign"),
};

function SavedLists() {
  const { lists, names } = useCatalog();
  const [search, setSearch] = useState("");
  const [showsRounds, setShowsRounds] = useState(false);
  const offered = listsToOffer(lists);
  const ofRounds = lists.length - offered.length;
  const shown = showsRounds ? lists : offered;
  const rows = shown.filter(({ name }) => fold(name).includes(fold(search.trim())));

  const link = ({ id, name }: SavedList) => (
    <Link to={listPath(id)} className="underline decoration-edge underline-offset-4">
      {name}
    </Link>
  );
  const columns: Column<SavedList>[] = [
    {
      header: "List",
      sortBy: ({ name }) => name,
      cell: (list) => <Named name={link(list)}>{describeFilter(list.filter, names)}</Named>,
    },
    { header: "Kind", cell: (list) => <ListState list={list} /> },
    ...(lists.some(({ counties, can_change }) => counties || !can_change) ? [MADE_FOR] : []),
    {
      header: "Changed",
      sortBy: ({ changed_at }) => Date.parse(changed_at),
      cell: ({ changed_at }) => <span className="whitespace-nowrap">{formatDate(changed_at)}</span>,
    },
  ];

  return (
    <Card title="Saved lists">
      {(shown.length > MOST_WITHOUT_SEARCH || search) && (
        <TextField
          label="Find a list"
          type="search"
          className="mb-2 md:w-80"
          value={search}
          onChange={setSearch}
        />
      )}
      {rows.length > 0 ? (
        <SortedTable label="Saved lists" columns={columns} rows={rows} keyOf={({ id }) => id} />
      ) : (
        <p className="text-muted">
          {search
            ? "No list has that name."
            : "None yet. Build a new list, or open a starter and make it yours."}
        </p>
      )}
      {ofRounds > 0 && (
        <Checkbox
          label={`Also show the lists of simple rounds (${formatCount(ofRounds)})`}
          className="mt-2 [&_label]:font-normal"
          checked={showsRounds}
          onChange={setShowsRounds}
        />
      )}
    </Card>
  );
}

function StarterLists() {
  return (
    <section>
      <h2 className="mb-2 font-bold text-lg">Starter lists</h2>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 md:gap-3 lg:grid-cols-3">
        {Object.entries(STARTERS).map(([starter, { name, about }]) => (
          <li key={starter} className="grid">
            <Link
              to={newListPath({ starter })}
              className="flex items-center gap-2 rounded-card border border-line bg-surface px-4 py-3
                hover:border-edge"
            >
              <span className="min-w-0 flex-1 self-start">
                <Named name={name}>{about}</Named>
              </span>
              <ChevronRight className="size-5 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ListsPage() {
  return (
    <StaffPage
      title="Lists"
      about="Choose people by place, party, age, votes and more. Then knock, call, write, tag or export."
      actions={
        <Button variant="primary" asChild>
          <Link to={newListPath()}>
            <Plus className="size-5" />
            New List
          </Link>
        </Button>
      }
    >
      <UnsavedLists />
      <WithCatalog>
        <NoVotersNotice />
        <SavedLists />
      </WithCatalog>
      <StarterLists />
    </StaffPage>
  );
}
