import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Link, Route, Routes } from "react-router-dom";
import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import { naturally, plural } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { type PrecinctWithDoors, usePrecinctsWithDoors } from "./calls.ts";
import { ACROSS_PRECINCTS } from "./ground.ts";
import { TurfPage } from "./turf-page.tsx";

const AT_A_TIME = 20;

function PrecinctLinks({ precincts }: { precincts: PrecinctWithDoors[] }) {
  const [search, setSearch] = useState("");
  const matches = wordMatcher(search);
  const found = precincts
    .map((precinct) => ({ ...precinct, label: precinctLabel(precinct) }))
    .filter(({ label }) => matches(foldForSearch(label)))
    .sort((a, b) => b.turfs - a.turfs || naturally(a.label, b.label));
  const { shown, showMore } = useShowMore(found, AT_A_TIME);

  return (
    <Card>
      <TextField label="Precinct or county" type="search" value={search} onChange={setSearch} />
      {found.length === 0 && <p className="pt-3 text-muted">No precinct with doors matches.</p>}
      <ul aria-label="Precincts" className="mt-2 divide-y divide-line">
        {shown.map(({ id, label, doors, turfs }) => (
          <li key={id}>
            <Link
              to={id}
              className="flex min-h-target items-center gap-3 px-1 py-2 hover:bg-sunken"
            >
              <span className="flex flex-1 flex-wrap justify-between gap-x-4">
                <span className="font-bold">{label}</span>
                <span className="text-muted">
                  {plural(doors, "door")} · {plural(turfs, "turf")}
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

function PrecinctPicker() {
  const precincts = usePrecinctsWithDoors();
  return (
    <StaffPage
      title="Turf"
      about="Cut and assign turf, and see how far it has got: across precincts, or in one."
      actions={
        <Button asChild variant="primary">
          <Link to={ACROSS_PRECINCTS}>Turf across precincts</Link>
        </Button>
      }
    >
      <Answer
        query={precincts}
        failure="Failed to load the precincts"
        empty="No precinct has any doors yet. Import a voter list first."
      >
        {(data) => <PrecinctLinks precincts={data} />}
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
