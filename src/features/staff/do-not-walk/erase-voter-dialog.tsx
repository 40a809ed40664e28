import { useState } from "react";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named } from "#ui/table.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { eraseVoter, useVoterSearch, VOTERS, type Voter } from "./calls.ts";
import { useSearch } from "./use-search.ts";

function recordOf({ voter_id, visits }: Voter): string {
  return `${voter_id ? `Id ${voter_id}` : "No id"} · ${plural(visits, "visit")}`;
}

function Matches({ search, onErase }: { search: string; onErase(voter: Voter): void }) {
  const { query, rows, paging } = useVoterSearch(search);
  return (
    <>
      <Answer query={query} failure="Failed to search" empty="Nobody on the voter list matches.">
        {() => (
          <ul aria-label="Voters" className="divide-y divide-line">
            {rows.map((voter) => (
              <li key={voter.id} className="flex items-center gap-3 py-2">
                <p className="min-w-0 flex-1">
                  <Named name={voter.name}>
                    {voter.address}
                    <br />
                    {recordOf(voter)}
                  </Named>
                </p>
                <Button aria-label={`Erase ${voter.name}`} onClick={() => onErase(voter)}>
                  Erase
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Answer>
      <Pager {...paging} />
    </>
  );
}

export function EraseVoterDialog({ onClose }: { onClose(): void }) {
  const { search, box } = useSearch();
  const [chosen, setChosen] = useState<Voter | null>(null);

  return (
    <Dialog
      title="Erase a voter"
      description="For someone on the voter list who has asked the campaign to forget them."
      onClose={onClose}
    >
      <TextField label="Name or voter id" {...box} />
      {search && <Matches search={search} onErase={setChosen} />}
      {chosen && (
        <ActionDialog
          changes={VOTERS}
          title={`Erase ${chosen.name}?`}
          description={chosen.address}
          confirm="Erase for good"
          variant="danger"
          call={eraseVoter(chosen.id)}
          done={() => ({
            title: "Erased",
            description: "Each phone forgets them at its next sync.",
          })}
          onClose={() => setChosen(null)}
        >
          <p>
            This deletes them, {plural(chosen.visits, "visit")} and any follow-ups, and cannot be
            undone. A Do Not Walk is kept. So is their voter id, so that no import brings them back.
          </p>
          <p>If they also signed up, erase that under Admin, Contacts.</p>
        </ActionDialog>
      )}
    </Dialog>
  );
}
