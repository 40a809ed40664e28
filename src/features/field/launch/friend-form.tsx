import { Users } from "lucide-react";
import { useState } from "react";
import { passProblem } from "#domain/events/launch.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import type { Asking } from "./use-launch.ts";

/** `friend` is the one whom they have named, while they wait. */
export function FriendForm({ friend, asking }: { friend: string | null; asking: Asking }) {
  const [isOpen, setIsOpen] = useState(false);
  const [pass, setPass] = useState("");
  const [problem, setProblem] = useState<string>();

  function send() {
    setProblem(passProblem(pass));
    if (!passProblem(pass)) asking.ask({ wish: "turf", friend_pass: Number(pass) });
  }

  return (
    <>
      {isOpen ? (
        <Form onSubmit={send} className="grid grid-cols-1 gap-2">
          <TextField
            label="Your friend's number"
            hint="Three digits, on their phone."
            inputMode="numeric"
            autoComplete="off"
            autoFocus
            value={pass}
            error={problem}
            onChange={(typed) => setPass(typed.trim())}
          />
          <Button type="submit" aria-disabled={asking.isBusy}>
            Join their turf
          </Button>
        </Form>
      ) : (
        <Button onClick={() => setIsOpen(true)}>
          <Users className="size-5" />
          Walk with a friend
        </Button>
      )}
      {friend && <Notice tone="good">You asked to walk with {friend}.</Notice>}
    </>
  );
}
