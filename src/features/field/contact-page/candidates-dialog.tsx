import { useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import { type Look, townAndAge } from "#domain/people/friends.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { confirmFriend } from "./calls.ts";
import { useFriendCall } from "./use-friend-call.ts";

const FEW_LOOKS = 5;

type CandidatesDialogProps = { contact: Contact; look: Look; onEdit(): void; onClose(): void };

/** Why there is nobody to choose from. */
const NOBODY = {
  no_list: ["There is no voter list yet", "The campaign has not imported one. Try again later."],
  needs_name: ["Their full name is needed", "Add their first and last name, and look again."],
  too_many: [
    "Too many voters have this name",
    "Add their town and ZIP code as their address, or their phone number, and look again.",
  ],
  found: [
    "No voter has this name",
    "They may be listed under another spelling or a former name, or not be registered here.",
  ],
} as const;

export function CandidatesDialog({ contact, look, onEdit, onClose }: CandidatesDialogProps) {
  const [choice, setChoice] = useState<number | null>(null);
  const [isMissing, setIsMissing] = useState(false);
  const { send, isBusy, error } = useFriendCall();
  const toast = useToast();
  const made = "look_id" in look ? look : null;
  const candidates = made?.candidates ?? [];
  const hasChoice = candidates.length > 0;
  const [title, description] = hasChoice
    ? [`Which one is ${contact.contact_name}?`, "Choose only if you are sure."]
    : NOBODY[look.outcome];

  async function answer(chosen?: number) {
    if (!made || !(await send(confirmFriend(contact.id, made.look_id, chosen)))) return;
    if (chosen !== undefined) toast({ title: `Confirmed ${contact.contact_name}` });
    onClose();
  }

  const actions = (
    <>
      {look.outcome === "found" && (
        <Button aria-disabled={isBusy} onClick={() => answer()}>
          {hasChoice ? "None of these" : "Not on the list"}
        </Button>
      )}
      {hasChoice ? (
        <Button
          variant="primary"
          aria-disabled={isBusy}
          onClick={() => (choice === null ? setIsMissing(true) : answer(choice))}
        >
          Confirm
        </Button>
      ) : (
        look.outcome !== "no_list" && (
          <Button variant="primary" onClick={onEdit}>
            Edit contact
          </Button>
        )
      )}
    </>
  );
  const isLow = made !== null && made.looks_left <= FEW_LOOKS;

  return (
    <Dialog {...{ title, description, actions, onClose }}>
      {(hasChoice || isLow || error) && (
        <>
          {hasChoice && (
            <ChoiceChips
              label="On the voter list"
              className="*:basis-full *:px-3! *:py-2! *:text-left"
              choices={candidates.map((candidate, value) => ({
                value,
                name: [candidate.name, townAndAge(candidate)].filter(Boolean).join(", "),
                face: (
                  <>
                    <span className="block text-lg">{candidate.name}</span>{" "}
                    <span className="block font-normal">{townAndAge(candidate)}</span>
                  </>
                ),
              }))}
              value={choice}
              error={isMissing && choice === null ? "Choose one, or “None of these”." : undefined}
              onChange={setChoice}
            />
          )}
          {isLow && (
            <p className="text-muted text-sm">
              You have {plural(made.looks_left, "look")} left today.
            </p>
          )}
          <WriteError title="This was not confirmed" error={error} />
        </>
      )}
    </Dialog>
  );
}
