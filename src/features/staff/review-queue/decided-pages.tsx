import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { phoneKey } from "#domain/formats/phone.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { nameOn } from "#domain/people/identity.ts";
import { kindLabel } from "#domain/people/summary.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { MergeDialog } from "#widgets/people/merge-dialog.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import {
  type Decided,
  type DecidedRecord,
  type Link,
  reopenPair,
  unlinkRecord,
  useDifferentPeople,
  useLinks,
} from "./calls.ts";

const keyOf = ({ one, other }: Decided) => `${one.id} ${other.id}`;

function RecordCell({ record }: { record: DecidedRecord }) {
  const { id, kind, name, address, email, phone } = record;
  const details = [
    kindLabel(kind),
    address,
    name && email,
    phone && formatRecipient(phoneKey(phone)),
  ];
  return (
    <Named name={<PersonLink id={id}>{nameOn(record)}</PersonLink>}>
      {details.filter(Boolean).join(" · ")}
    </Named>
  );
}

function pairColumns(relation: string): Column<Decided>[] {
  return [
    { header: "Record", cell: ({ one }) => <RecordCell record={one} /> },
    { header: relation, kind: "wide", cell: ({ other }) => <RecordCell record={other} /> },
  ];
}

const GROUNDS: Record<string, string> = {
  door: "Signed up at their door",
  voter_id: "Same voter id",
  own_account: "Their own account",
  verified_address: "Same name and verified address",
  same_home: "Same name and home",
  same_row: "Same details in an import",
  roster: "Joined on a roster",
  friend: "Found by a friend",
  staff: "Linked by staff",
};

function Grounds({ how, decided_at, linked_by, linked_by_id }: Link) {
  return (
    <>
      {GROUNDS[how] ?? "Linked"}
      <span className="block text-muted text-sm">
        {formatDate(decided_at)}
        {linked_by && " · "}
        <ColleagueLink id={linked_by_id}>{linked_by}</ColleagueLink>
      </span>
    </>
  );
}

const MADE = { "": "All links", staff: "Made by staff", others: "Made without staff" };

export function LinkedPage() {
  const [made, setMade] = useState("");
  const [unlinking, setUnlinking] = useState<Link | null>(null);
  const [merging, setMerging] = useState<[string, string] | null>(null);
  const { query, rows, paging } = useLinks(made ? made === "staff" : undefined);

  function controls(link: Link) {
    const { one, twin_id } = link;
    return (
      <div className="flex justify-end gap-2 max-md:mt-1 max-md:*:grow">
        {twin_id && (
          <Button
            aria-label={`Merge: ${nameOn(one)}`}
            onClick={() => setMerging([one.id, twin_id])}
          >
            Merge…
          </Button>
        )}
        <Button aria-label={`Unlink: ${nameOn(one)}`} onClick={() => setUnlinking(link)}>
          Unlink
        </Button>
      </div>
    );
  }

  return (
    <StaffPage
      title="Linked records"
      about="Newest first. Any link can be undone, and nothing is lost."
    >
      <Card>
        <ChoiceField
          label="Show"
          className="mb-3 md:max-w-xs"
          choices={MADE}
          value={made}
          onChange={setMade}
        />
        <Answer
          query={query}
          failure="Failed to load the links"
          empty={made ? "There is no such link." : "No records have been linked yet."}
        >
          {() => (
            <Table
              label="Linked records"
              columns={[
                ...pairColumns("Linked to"),
                { header: "Why", kind: "wide", cell: (link: Link) => <Grounds {...link} /> },
                { header: "Actions", kind: "controls", cell: controls },
              ]}
              rows={rows}
              keyOf={keyOf}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {unlinking && (
        <ActionDialog
          changes={PEOPLE}
          title={`Unlink ${nameOn(unlinking.one)}?`}
          description={`This record will be a different person from ${nameOn(unlinking.other)}, and no match will link them again. You can take that back under Different people.`}
          confirm="Unlink"
          call={unlinkRecord(unlinking.one.id)}
          done={(person) => ({
            title: person ? "Record unlinked" : "It had been unlinked already",
          })}
          onClose={() => setUnlinking(null)}
        />
      )}
      {merging && <MergeDialog ids={merging} onClose={() => setMerging(null)} />}
    </StaffPage>
  );
}

export function DifferentPage() {
  const [reopening, setReopening] = useState<Decided | null>(null);
  const { query, rows, paging } = useDifferentPeople();

  const takeBack = (pair: Decided) => (
    <Button
      aria-label={`Take back: ${nameOn(pair.one)}`}
      className="whitespace-nowrap max-md:mt-1 max-md:w-full"
      onClick={() => setReopening(pair)}
    >
      Take back
    </Button>
  );

  return (
    <StaffPage
      title="Different people"
      about="Pairs that were found to be two people, newest first. No match links or suggests them."
    >
      <Card>
        <Answer
          query={query}
          failure="Failed to load these pairs"
          empty="No pair has been found to be two people."
        >
          {() => (
            <Table
              label="Different people"
              columns={[
                ...pairColumns("Is not"),
                {
                  header: "Decided",
                  cell: ({ decided_at }) => (
                    <span className="whitespace-nowrap">{formatDate(decided_at)}</span>
                  ),
                },
                { header: "Actions", kind: "controls", cell: takeBack },
              ]}
              rows={rows}
              keyOf={keyOf}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {reopening && (
        <ActionDialog
          changes={PEOPLE}
          title="Take this back?"
          description={`${nameOn(reopening.one)} and ${nameOn(reopening.other)} will return to the review queue, unless each is a different voter by now.`}
          confirm="Take back"
          call={reopenPair(reopening.one.id, reopening.other.id)}
          done={() => ({ title: "Decision taken back" })}
          onClose={() => setReopening(null)}
        />
      )}
    </StaffPage>
  );
}
