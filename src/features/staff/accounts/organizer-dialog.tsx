import { useState } from "react";
import { furtherRights, type Organizing } from "#domain/accounts/organizer.ts";
import { naturally } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useOrganizers } from "#widgets/organizers/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import type { AccountDialogProps } from "./account-dialogs.tsx";
import { ACCOUNTS, setOrganizer } from "./calls.ts";

const NOTHING: Organizing = { counties: [], can_export: false, can_write: false };

const ABOUT =
  "They get the people, lists, turf, phone banks, events and results of these counties, and of no others. " +
  "Each of their devices first asks for a code from their e-mail.";

type AppointmentProps = AccountDialogProps & { held: Organizing; onMap: string[] };

function Appointment({ account, held, onMap, onClose }: AppointmentProps) {
  const { user_id, name, email_verified } = account;
  const [chosen, setChosen] = useState({
    ...held,
    counties: held.counties.filter((county) => onMap.includes(county)),
  });
  const change = (changes: Partial<Organizing>) => setChosen({ ...chosen, ...changes });
  const tick = (county: string, isTicked: boolean) =>
    change({
      counties: onMap.filter((each) =>
        each === county ? isTicked : chosen.counties.includes(each),
      ),
    });

  const offMap = held.counties.filter((county) => !onMap.includes(county));
  const isNew = held.counties.length === 0;
  const isEnding = !isNew && chosen.counties.length === 0;
  const isReady = isEnding || (chosen.counties.length > 0 && email_verified);
  const saving = isNew ? "Make organizer" : "Save";

  function done() {
    if (isEnding) return { title: `${name} is no longer an organizer` };
    const rights = furtherRights(chosen);
    const title = `${name} is an organizer of ${nameCounties(chosen.counties)}`;
    return rights ? { title, description: `They may also ${rights}.` } : { title };
  }

  return (
    <ActionDialog
      changes={ACCOUNTS}
      title={isNew ? `Make ${name} an organizer` : `${name} as an organizer`}
      description={ABOUT}
      confirm={isEnding ? "End the role" : saving}
      variant={isEnding ? "danger" : "primary"}
      call={isReady ? setOrganizer(user_id, chosen) : null}
      {...{ done, onClose }}
    >
      {!email_verified && (
        <Notice tone="waiting">They must verify their e-mail address first.</Notice>
      )}
      {offMap.length > 0 && (
        <Notice tone="waiting">
          The map no longer has {nameCounties(offMap)}. Saving leaves that out of their counties.
        </Notice>
      )}
      <fieldset>
        <legend className="font-bold">Counties</legend>
        {onMap.length === 0 && <p className="text-muted">No precinct is loaded yet.</p>}
        <div className="grid max-h-54 grid-cols-2 gap-x-3 overflow-y-auto rounded-control border border-line px-3 empty:hidden">
          {onMap.map((county) => (
            <Checkbox
              key={county}
              label={county}
              checked={chosen.counties.includes(county)}
              onChange={(isTicked) => tick(county, isTicked)}
            />
          ))}
        </div>
        <div className="flex min-h-target items-center justify-between gap-2">
          <p role="status" className="text-muted">
            {chosen.counties.length > 0 && nameCounties(chosen.counties)}
            {chosen.counties.length === 0 &&
              (isNew ? "Choose at least one." : "With no county, they stop being an organizer.")}
          </p>
          {!isNew && !isEnding && (
            <Button variant="quiet" className="shrink-0" onClick={() => change({ counties: [] })}>
              Take all away
            </Button>
          )}
        </div>
      </fieldset>
      {!isEnding && (
        <fieldset>
          <legend className="font-bold">In those counties, they may also</legend>
          <Checkbox
            label="Export"
            description="Download names, addresses and numbers. Each export is logged."
            checked={chosen.can_export}
            onChange={(can_export) => change({ can_export })}
          />
          <Checkbox
            label="Write to a list"
            description="Send announcements and bulk invitations."
            checked={chosen.can_write}
            onChange={(can_write) => change({ can_write })}
          />
        </fieldset>
      )}
    </ActionDialog>
  );
}

/** Makes someone an organizer, changes what they hold, or ends it. */
export function OrganizerDialog({ account, onClose }: AccountDialogProps) {
  const organizers = useOrganizers();
  const precincts = usePhoneQuery((db) => db.precincts.toArray());
  // Saving says all that they hold, so it must start from what they hold now.
  const [isFresh, setIsFresh] = useState(false);
  if (!isFresh && organizers.isSuccess && !organizers.isFetching) setIsFresh(true);

  if (!isFresh || !precincts) {
    return (
      <Dialog
        title={`${account.name} as an organizer`}
        description={ABOUT}
        onClose={onClose}
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        <QueryError title="Failed to load the organizers" query={organizers} />
        {!organizers.error && <Loading />}
      </Dialog>
    );
  }
  const held = organizers.data?.find(({ user_id }) => user_id === account.user_id) ?? NOTHING;
  const onMap = [...new Set(precincts.map(({ county }) => county))].sort(naturally);
  return <Appointment {...{ account, held, onMap, onClose }} />;
}
