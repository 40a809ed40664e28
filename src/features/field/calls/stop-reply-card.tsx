import { useState } from "react";
import { keepStopReply, stopReplySchema } from "#domain/mutations/record-call.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { recordStopReply } from "./calls.ts";

/** The number is typed, because a sheet that has gone back is no longer on the phone. */
export function StopReplyCard() {
  const { outbox } = useWorkspace();
  const [number, setNumber] = useState("");
  const [stopped, setStopped] = useState<string | null>(null);
  const { mutate, isPending, error } = useServerAction("stop replies");

  function submit() {
    if (isPending) return;
    setStopped(null);
    mutate(recordStopReply(number), {
      onSuccess(reply) {
        const copy = keepStopReply.intent(stopReplySchema.parse(reply), number);
        // It is saved either way, and a full disk is reported by the next result.
        outbox.record([copy]).catch(() => undefined);
        setStopped(number);
        setNumber("");
      },
    });
  }

  return (
    <Card title="Did someone text you to stop?">
      <Form className="grid grid-cols-1 gap-2" onSubmit={submit}>
        {stopped && <Notice tone="good">{stopped} is now marked for no calls or texts.</Notice>}
        <TextField
          label="Their number"
          type="tel"
          autoComplete="off"
          value={number}
          onChange={setNumber}
          error={error?.message}
        />
        <Button type="submit" aria-disabled={isPending}>
          {isPending ? "Recording..." : "Stop calls and texts"}
        </Button>
        <p className="text-muted text-sm">
          For a number from any sheet of yours, even one that has gone back, or one that you called
          from a door. This needs signal.
        </p>
      </Form>
    </Card>
  );
}
