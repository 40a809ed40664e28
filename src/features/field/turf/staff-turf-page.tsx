import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Link, Route, Routes, useLocation, useSearchParams } from "react-router-dom";
import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import { formatCount, naturally, plural } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { useLists, usePeopleByPrecinct } from "#widgets/lists/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { type PrecinctWithDoors, usePrecinctsWithDoors } from "./calls.ts";
import { TurfPage } from "./turf-page.tsx";

const AT_A_TIME = 20;

type PrecinctLinksProps = { precincts: Array<PrecinctWithDoors & { listed?: number }> };

function PrecinctLinks({ precincts }: PrecinctLinksProps) {
  const [search, setSearch] = useState("");
  const { search: parameters } = useLocation();
  const matches = wordMatcher(search);
  const found = precincts
    .map((precinct) => ({ ...precinct, label: precinctLabel(precinct) }))
    .filter(({ label }) => matches(foldForSearch(label)))
    .sort((a, b) => (b.listed ?? b.turfs) - (a.listed ?? a.turfs) || naturally(a.label, b.label));
  const { shown, showMore } = useShowMore(found, AT_A_TIME);

  return (
    <Card>
      <TextField label="Precinct or county" type="search" value={search} onChange={setSearch} />
      {found.length === 0 && <p className="pt-3 text-muted">No precinct with doors matches.</p>}
      <ul aria-label="Precincts" className="mt-2 divide-y divide-line">
        {shown.map(({ id, label, doors, turfs, listed }) => (
          <li key={id}>
            <Link
              to={{ pathname: id, search: parameters }}
              className="flex min-h-target items-center gap-3 px-1 py-2 hover:bg-sunken"
            >
              <span className="flex flex-1 flex-wrap justify-between gap-x-4">
                <span className="font-bold">{label}</span>
                <span className="text-muted">
                  {listed ? `${formatCount(listed)} on the list` : plural(doors, "door")} ·{" "}
                  {plural(turfs, "turf")}
                </span>
              </span>
              <ChevronRight className="size-5" />
            </Link>
          </li>
        ))}
      </ul>
      {showMore}
    </Card>
  );
}

function PrecinctsOfList({ listId, precincts }: PrecinctLinksProps & { listId: string }) {
  return (
    <Answer query={usePeopleByPrecinct(listId)} failure="Failed to find the list's precincts">
      {(people) => {
        const found = precincts
          .map((precinct) => ({ ...precinct, listed: people[precinct.id] }))
          .filter(({ listed }) => listed);
        if (found.length > 0) return <PrecinctLinks precincts={found} />;
        return <p className="text-muted">Nobody on this list is in a precinct that has doors.</p>;
      }}
    </Answer>
  );
}

function PrecinctPicker() {
  const precincts = usePrecinctsWithDoors();
  const listId = useSearchParams()[0].get("list");
  const list = useLists(Boolean(listId)).data?.find(({ id }) => id === listId);
  return (
    <StaffPage
      title="Turf"
      about={
        listId
          ? `Pick a precinct, to cut turf from ${list ? `“${list.name}”` : "the list"}. One round can serve every precinct.`
          : "Pick a precinct, to cut and assign its turf and see how far it has got."
      }
    >
      <Answer
        query={precincts}
        failure="Failed to load the precincts"
        empty="No precinct has any doors yet. Import a voter list first."
      >
        {(data) =>
          listId ? (
            <PrecinctsOfList listId={listId} precincts={data} />
          ) : (
            <PrecinctLinks precincts={data} />
          )
        }
      </Answer>
    </StaffPage>
  );
}

export function StaffTurfPage() {
  return (
    <Routes>
      <Route index element={<PrecinctPicker />} />
      <Route path=":precinctId" element={<TurfPage backTo="/admin/doors/turf" />} />
    </Routes>
  );
}
