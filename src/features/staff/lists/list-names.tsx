import { formatRecipient } from "#domain/messages/message.ts";
import { nameOfPerson } from "#domain/people/summary.ts";
import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type ListedPerson, type Question, useListedPeople } from "./calls.ts";

const COLUMNS: Column<ListedPerson>[] = [
  {
    header: "Name",
    cell: (person) => (
      <Named name={<PersonLink id={person.id}>{nameOfPerson(person)}</PersonLink>}>
        {person.address}
      </Named>
    ),
  },
  { header: "Phone", cell: ({ phones: [phone] }) => (phone ? formatRecipient(phone) : "–") },
  { header: "Party", kind: "figure", cell: ({ party }) => party ?? "–" },
  { header: "Born", kind: "figure", cell: ({ birth_year }) => birth_year ?? "–" },
];

export function ListNames({ question }: { question: Question }) {
  const { query, rows, paging } = useListedPeople(question);
  return (
    <Card title="Names">
      <Answer query={query} failure="Failed to load the names" empty="Nobody matches.">
        {() => <Table label="Names" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
      </Answer>
      <Pager {...paging} />
    </Card>
  );
}
