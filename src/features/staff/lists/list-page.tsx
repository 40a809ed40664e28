import { ChevronLeft, ListX } from "lucide-react";
import { useState } from "react";
import { Link, Navigate, useLocation, useParams } from "react-router-dom";
import type { Filter } from "#domain/lists/filter.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { BorrowedCard } from "./borrowed-card.tsx";
import { BuilderCard } from "./builder-card.tsx";
import { useCatalog, WithCatalog } from "./catalog.tsx";
import { CountsBar, CountsRow } from "./counts.tsx";
import { ListActions } from "./list-actions.tsx";
import { ListBreakdown } from "./list-breakdown.tsx";
import { ListMap } from "./list-map.tsx";
import { ListNames } from "./list-names.tsx";
import { LISTS_PATH, listPath } from "./lists-path.ts";
import { NoVotersNotice } from "./no-voters-notice.tsx";
import { UnfinishedSteps } from "./unfinished-steps.tsx";
import { type ListDraft, useListDraft } from "./use-list-draft.ts";
import { useLiveCounts } from "./use-live-counts.ts";

/** A new list has its id from the start, so that a reload finds its draft and a second Save stores no twin. */
export function NewList() {
  const [id] = useState(() => crypto.randomUUID());
  const { search } = useLocation();
  return <Navigate to={`${listPath(id)}?new${search.replace("?", "&")}`} replace />;
}

function stateOf({ stored, isChanged }: ListDraft): string {
  if (!stored) return "Save it to cut turf, write to its people, tag them or export them.";
  if (isChanged) return "Save your changes to use them.";
  const state = stored.frozen_at ? "Frozen: nobody joins it." : "Live: it follows its conditions.";
  return stored.counties ? `${state} It keeps to ${nameCounties(stored.counties)}.` : state;
}

/** Conditions alone would miss a freezing, and the counties that the list keeps to. */
function useFilterToCount({ stored, filter, isRefiltered }: ListDraft): Filter {
  const { precincts } = useCatalog().choices;
  if (!stored) return filter;
  const { id, frozen_at, counties, can_change } = stored;
  if (!isRefiltered && (frozen_at || counties || !can_change)) return { in_list: id };
  if (!counties) return filter;
  const precinct = precincts.flatMap((one) => (counties.includes(one.county) ? one.id : []));
  return { all: [{ precinct }, filter] };
}

function Workbench({ draft }: { draft: ListDraft }) {
  const { stored } = draft;
  const live = useLiveCounts(useFilterToCount(draft));
  const counts = live.query.isError ? undefined : live.query.data;
  const dimmed = live.isStale ? "opacity-60" : "";

  return (
    <StaffPage
      title={stored?.name ?? "New list"}
      about={stateOf(draft)}
      actions={stored && <ListActions list={stored} isDisabled={draft.isChanged} />}
    >
      <NoVotersNotice />
      {stored && !draft.isChanged && <UnfinishedSteps list={stored} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-2">
          {stored?.can_change === false && !draft.isChanged ? (
            <BorrowedCard list={stored} />
          ) : (
            <BuilderCard draft={draft} />
          )}
          <CountsBar {...live} />
        </div>
        <div className="grid grid-cols-1 gap-3 lg:sticky lg:top-18">
          <CountsRow {...live} />
          {counts && <ListMap counts={counts} />}
        </div>
      </div>
      {counts && counts.people > 0 && (
        <div aria-busy={live.isStale} className={`grid grid-cols-1 gap-4 ${dimmed}`}>
          <ListBreakdown question={counts.question} />
          <ListNames question={counts.question} />
        </div>
      )}
    </StaffPage>
  );
}

function OpenList({ id }: { id: string }) {
  const draft = useListDraft(id);
  const { isFresh } = useCatalog();
  if (!draft.isRead) return <Loading />;
  if (draft.exists) return <Workbench draft={draft} />;
  return (
    isFresh && (
      <EmptyState icon={ListX} title="This list is not here" heading="h1">
        It has been deleted, or its address is wrong.
      </EmptyState>
    )
  );
}

export function ListPage() {
  const { id = "" } = useParams();
  return (
    <>
      <Button variant="quiet" className="-mt-3 -ml-3 self-start pr-3 pl-2" asChild>
        <Link to={LISTS_PATH}>
          <ChevronLeft className="size-5" />
          All lists
        </Link>
      </Button>
      <WithCatalog>
        <OpenList key={id} id={id} />
      </WithCatalog>
    </>
  );
}
