import { useState } from "react";
import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { identityOf } from "#domain/people/identity.ts";
import type { Person } from "#domain/people/person.ts";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { recordSupport } from "./calls.ts";

const LEVELS = Object.entries(SUPPORT_LABELS).map(([level, name]) => ({
  value: Number(level),
  name,
}));

export function SupportDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const [reportId] = useState(() => crypto.randomUUID());
  const [level, setLevel] = useState<number | null>(null);
  return (
    <ActionDialog
      changes={PEOPLE}
      title={`Record support for ${identityOf(person).name}`}
      description="The latest word counts, here and in rounds. Earlier ones stay in the timeline."
      confirm="Save"
      call={level ? recordSupport(reportId, person.id, level) : null}
      done={() => ({ title: "Support recorded" })}
      onClose={onClose}
    >
      <ChoiceChips
        label="Support"
        choices={LEVELS}
        value={level}
        onChange={setLevel}
        className="*:basis-full"
      />
    </ActionDialog>
  );
}
