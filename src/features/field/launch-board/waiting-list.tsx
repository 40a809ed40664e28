import { useState } from "react";
import { passProblem } from "#domain/events/launch.ts";
import { isFree, personLabel, type Waiter } from "#domain/events/launch-board.ts";
import { timeAgo } from "#domain/formats/dates.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { useNow } from "#ui/use-now.ts";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { LAUNCH, vouch } from "./calls.ts";
import { inItsWords, type Running, type RunningDialog } from "./running.ts";

function VouchDialog({ eventId, board, waiter, onClose }: RunningDialog & { waiter: Waiter }) {
  const guests = board.people.filter(({ is_guest }) => is_guest);
  const [pass, setPass] = useState("");
  const [guestId, setGuestId] = useState(guests.find(({ id }) => id === waiter.guest_id)?.id ?? "");
  const action = useServerAction(LAUNCH);
  const toast = useToast();
  const problem = passProblem(pass);

  async function save(pass: number) {
    const given = { target_user_id: waiter.user_id, pass, target_guest_id: guestId || undefined };
    toast({ title: `${waiter.name} has ${await action.mutateAsync(vouch(eventId, given))}` });
  }

  return (
    <FormDialog<number, { pass: string }>
      title={`Vouch for ${waiter.name}`}
      description="Only for someone in front of you. They get one turf until midnight, and it is logged in your name."
      submitLabel="Vouch"
      failure="Not vouched"
      explain={inItsWords}
      checked={
        problem ? { ok: false, errors: { pass: problem } } : { ok: true, value: Number(pass) }
      }
      isChanged={false}
      onSave={save}
      onClose={onClose}
    >
      {({ errors }) => (
        <>
          <TextField
            label="Number on their phone"
            inputMode="numeric"
            autoComplete="off"
            value={pass}
            error={errors.pass}
            onChange={(typed) => setPass(typed.trim())}
          />
          {guests.length > 0 && (
            <SelectField label="Already on the roster as" value={guestId} onChange={setGuestId}>
              <option value="">Nobody: they did not sign up</option>
              {guests.map((guest) => (
                <option key={guest.id} value={guest.id}>
                  {personLabel(guest)}
                </option>
              ))}
            </SelectField>
          )}
        </>
      )}
    </FormDialog>
  );
}

/** Those who need a vouch, or for whom no turf was left. */
export function WaitingList(running: Running) {
  const [chosen, setChosen] = useState<Waiter | null>(null);
  const now = useNow();
  const { waiting, turfs } = running.board;
  return (
    <>
      {waiting.length > 0 && (
        <Card title={`Waiting (${waiting.length})`} className="border-waiting pb-2">
          {!turfs.some(isFree) && <p>No turf is free. Add some under Turf, or hand one on.</p>}
          <ul aria-label="Waiting" className="divide-y divide-line">
            {waiting.map((waiter) => (
              <li key={waiter.user_id} className="flex min-h-16 items-center gap-3 py-2">
                <p className="min-w-0 flex-1">
                  <strong className="block">{waiter.name}</strong>
                  <span className="text-muted text-sm">
                    {waiter.is_verified ? "Needs turf" : "E-mail not verified"} · asked{" "}
                    {timeAgo(Date.parse(waiter.since), now)}
                  </span>
                </p>
                {!waiter.is_verified && (
                  <Button
                    variant="primary"
                    aria-label={`Vouch for ${waiter.name}`}
                    onClick={() => setChosen(waiter)}
                  >
                    Vouch
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {chosen && <VouchDialog {...running} waiter={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
