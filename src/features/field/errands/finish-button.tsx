import { type ComponentProps, useState } from "react";
import type { OwnRoute } from "#domain/errands/route.ts";
import { plural } from "#domain/formats/text.ts";
import { finishErrands } from "#domain/mutations/record-errand.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

const KEPT = "Your results are kept. The route leaves this phone, so they can no longer be undone.";

export function FinishButton({
  route,
  ...look
}: { route: OwnRoute } & ComponentProps<typeof Button>) {
  const { outbox } = useWorkspace();
  const write = useWrite();
  const [isAsking, setIsAsking] = useState(false);
  const left = route.stops.length - route.done;
  const label = left > 0 ? "Give back the rest" : "Finish the route";
  const goingBack = `${plural(left, "stop goes", "stops go")} back to staff at your next sync.`;

  function finish() {
    const input = { route_id: route.id, stop_ids: route.stops.map(({ id }) => id) };
    setIsAsking(false);
    return write.run(() => outbox.record([finishErrands.intent(input, route.name)]));
  }

  return (
    <>
      <WriteError error={write.error} />
      <Button {...look} onClick={onSingleClick(() => setIsAsking(true))}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`${label}?`}
          description={left > 0 ? `${goingBack} ${KEPT}` : KEPT}
          confirm={left > 0 ? "Give back" : "Finish"}
          onConfirm={finish}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
