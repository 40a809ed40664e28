import { plural } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useIsHeld } from "#widgets/holds/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { OUTBOX, pauseSupporterMail, useSupporterMailState } from "./calls.ts";

function stateOf(isPaused: boolean, isHeld: boolean): string {
  if (isPaused) return "Paused";
  return isHeld ? "Held" : "Going out";
}

export function PauseSwitch() {
  const query = useSupporterMailState();
  useRefresh(query, !!query.data?.waiting && !query.data.is_paused);
  const isHeld = useIsHeld("email");
  const action = useServerAction(OUTBOX);
  const pause = (paused: boolean) => action.mutate(pauseSupporterMail(paused));

  return (
    <Card title="Supporters' mail">
      <Answer query={query} failure="Failed to load the pause switch">
        {({ is_paused, waiting }) => (
          <div className="flex flex-wrap items-center gap-3">
            <div className="min-w-56 flex-1">
              <p>
                <Badge tone={is_paused || isHeld ? "waiting" : "good"}>
                  {stateOf(is_paused, isHeld)}
                </Badge>{" "}
                {plural(waiting, "e-mail")} waiting
              </p>
              <p className="mt-1 text-muted">
                A pause holds invitations, reminders and shares, bulk ones too. All else still goes.
              </p>
            </div>
            <Button
              variant={is_paused ? "primary" : "secondary"}
              className="max-md:grow"
              disabled={action.isPending}
              // The second click of a double click would undo the first.
              onClick={({ detail }) => detail < 2 && pause(!is_paused)}
            >
              {is_paused ? "Resume" : "Pause"}
            </Button>
          </div>
        )}
      </Answer>
      <WriteError error={action.error?.message ?? null} className="mt-3" />
    </Card>
  );
}
