import { useState } from "react";
import { formatCount, plural } from "#domain/formats/text.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { PrecinctSelect } from "#widgets/staff/precinct-select.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { type Label, matchLabel, useLabels, VOTER_LIST } from "./calls.ts";

const MATCHED_BY: Record<string, string> = {
  name: "Matched by its name",
  zip_code: "Guessed from the ZIP code",
  staff: "Chosen by staff",
};

const townOf = ({ city, zip_code }: Label) => `${city} ${zip_code}`.trim();
const titleOf = (label: Label) => label.precinct || townOf(label);

function whereabouts(label: Label): string {
  if (!label.precinct) return "The file names no precinct";
  return [label.county && `County: ${label.county}`, townOf(label)].filter(Boolean).join(" · ");
}

function Match({ precinct_id, matched_by }: Label) {
  const precinct = usePhoneQuery((db) => db.precincts.get(precinct_id ?? ""), [precinct_id]);
  if (!precinct_id) return <Badge tone="waiting">No match</Badge>;
  const name = precinct && `${precinctName(precinct)}, ${precinct.county} County`;
  return <Named name={name}>{MATCHED_BY[matched_by ?? ""]}</Named>;
}

function MatchDialog({ label, onClose }: { label: Label; onClose(): void }) {
  const [precinctId, setPrecinctId] = useState(label.precinct_id ?? "");
  return (
    <ActionDialog
      title={`Which precinct is “${titleOf(label)}”?`}
      description={`This places its ${plural(label.doors, "door")}, unless their coordinates say otherwise, and holds for later imports.`}
      confirm="Save"
      changes={VOTER_LIST}
      call={matchLabel(label.id, precinctId)}
      done={() => ({ title: precinctId ? "Precinct matched" : "Choice cleared" })}
      onClose={onClose}
    >
      <PrecinctSelect none="Not chosen" value={precinctId} onChange={setPrecinctId} />
    </ActionDialog>
  );
}

function columns(onMatch: (label: Label) => void): Column<Label>[] {
  return [
    {
      header: "In the file",
      cell: (label) => <Named name={titleOf(label)}>{whereabouts(label)}</Named>,
    },
    { header: "On the map", cell: (label) => <Match {...label} /> },
    { header: "Doors", kind: "figure", cell: ({ doors }) => formatCount(doors) },
    {
      header: "Actions",
      kind: "controls",
      cell: (label) => <Button onClick={() => onMatch(label)}>Choose precinct</Button>,
    },
  ];
}

export function LabelsCard() {
  const [isAll, setIsAll] = useState(false);
  const [matching, setMatching] = useState<Label | null>(null);
  const { query, rows, paging } = useLabels(isAll);
  return (
    <Card title="Precincts to match">
      <p className="max-w-prose text-muted">
        A door with no coordinates takes the precinct that its file names. Choose those that were
        not recognized, or only guessed.
      </p>
      <Checkbox label="Show the matched ones too" checked={isAll} onChange={setIsAll} />
      <Answer query={query} failure="Failed to load the precincts" empty="Nothing needs matching.">
        {() => (
          <Table
            label="Precincts to match"
            columns={columns(setMatching)}
            rows={rows}
            keyOf={({ id }) => id}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {matching && <MatchDialog label={matching} onClose={() => setMatching(null)} />}
    </Card>
  );
}
