import { Search } from "lucide-react";
import { plural } from "#domain/formats/text.ts";
import {
  describeNamesake,
  firstAddresses,
  nameOfPerson,
  type PersonSummary,
} from "#domain/people/summary.ts";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { usePeopleSearch } from "#widgets/people/calls.ts";
import { KindBadges } from "#widgets/people/kind-badges.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useKeptSearch } from "./kept-search.ts";

const SHOWN = 25;

const COLUMNS: Column<PersonSummary>[] = [
  {
    header: "Person",
    cell: (person) => (
      <Named name={<PersonLink id={person.id}>{nameOfPerson(person)}</PersonLink>}>
        {describeNamesake(person)}
      </Named>
    ),
  },
  { header: "Home", kind: "wide", cell: ({ address }) => address },
  {
    header: "E-mail and phone",
    kind: "wide",
    cell: (person) => (
      <>
        {firstAddresses(person).map((address) => (
          <span key={address} className="block">
            {address}
          </span>
        ))}
        <StandingLine standings={person.standings} />
      </>
    ),
  },
  { header: "Known as", cell: (person) => <KindBadges person={person} /> },
  {
    header: "Voter id",
    cell: ({ voter_id }) => <span className="whitespace-nowrap">{voter_id ?? "—"}</span>,
  },
];

function Results({ search }: { search: string }) {
  const query = usePeopleSearch(search, SHOWN);
  return (
    <Answer
      query={query}
      failure="Failed to search"
      empty="Nobody matches. Try fewer words, or only the start of a name."
    >
      {(people) => (
        <>
          <p aria-live="polite" className="pb-2 text-muted">
            {people.length > SHOWN
              ? `More than ${SHOWN} people match. Add a name, a street or a town to narrow it down.`
              : `${plural(people.length, "person", "people")} found.`}
          </p>
          <Table
            label="People"
            columns={COLUMNS}
            rows={people.slice(0, SHOWN)}
            keyOf={({ id }) => id}
          />
        </>
      )}
    </Answer>
  );
}

export function PeoplePage() {
  const search = useKeptSearch();
  const title = useOwnCounties() ? "Find anyone in your counties" : "Find anyone";
  return (
    <StaffPage
      title="People"
      about="Voters, accounts, contacts, leads and forms, with one row for each person."
    >
      <Card>
        {search ? (
          <Results search={search} />
        ) : (
          <EmptyState icon={Search} title={title}>
            In the box above, type a name, a name and a town, an address, a phone number, an e-mail
            address or a voter id.
          </EmptyState>
        )}
      </Card>
    </StaffPage>
  );
}
