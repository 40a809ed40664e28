import { useState } from "react";
import { identityOf } from "#domain/people/identity.ts";
import type { Person } from "#domain/people/person.ts";
import {
  describeNamesake,
  firstAddresses,
  nameOfPerson,
  type PersonSummary,
} from "#domain/people/summary.ts";
import { Button } from "#ui/button.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { KindBadges } from "#widgets/people/kind-badges.tsx";
import { PersonPicker } from "#widgets/people/person-picker.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { linkRecords } from "./calls.ts";
import { Aside } from "./rows.tsx";

export function LinkDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const [chosen, setChosen] = useState<PersonSummary>();
  return (
    <ActionDialog
      changes={PEOPLE}
      title={`Who else is ${identityOf(person).name}?`}
      description="The two become one person, with one page. Unlink undoes it."
      confirm="Link"
      call={chosen ? linkRecords(chosen.id, person.id) : null}
      done={() => ({ title: "Linked" })}
      onClose={onClose}
    >
      {/* It stays, so that Change comes back to what was typed. */}
      <div hidden={!!chosen}>
        <PersonPicker label="Find their other record" except={person.id} onPick={setChosen} />
      </div>
      {chosen && (
        <div className="flex items-center gap-3 rounded-control border border-action p-3">
          <div className="wrap-anywhere grid min-w-0 flex-1 justify-items-start gap-1">
            <strong>{nameOfPerson(chosen)}</strong>
            <Aside>
              {[chosen.address, ...firstAddresses(chosen), describeNamesake(chosen)]
                .filter(Boolean)
                .join(" · ")}
            </Aside>
            <KindBadges person={chosen} />
          </div>
          <Button autoFocus onClick={() => setChosen(undefined)}>
            Change
          </Button>
        </div>
      )}
    </ActionDialog>
  );
}
