import { UserCheck } from "lucide-react";
import { doorLine, type TurfDoor } from "#domain/doors/door.ts";
import { hasName } from "#domain/doors/who-signs-up.ts";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";

const UNLISTED = "unlisted";

type SigningUpProps = {
  door: TurfDoor;
  name: string;
  signsUp: string | null | undefined;
  onChoose(voterId: string | null | undefined): void;
};

/** Says whom the form signs up, and asks once its name is no longer the listed one. */
export function SigningUp({ door, name, signsUp, onChoose }: SigningUpProps) {
  const voter = door.people.find(({ id }) => id === signsUp);
  if (door.people.length === 0) return null;
  if (voter && hasName(voter, name)) {
    return (
      <p className="flex gap-2 text-muted">
        <UserCheck className="mt-0.5 size-5 text-good" />
        <span className="min-w-0">
          The voter at {doorLine(door)}. For anyone else, type their name.
        </span>
      </p>
    );
  }

  return (
    <ChoiceChips
      label="Who is signing up?"
      className="*:basis-2/5 large-text:*:basis-full"
      choices={[
        ...door.people.map(({ id, name }) => ({ value: id, name })),
        { value: UNLISTED, name: "Someone else" },
      ]}
      value={signsUp === null ? UNLISTED : (signsUp ?? null)}
      onChange={(chosen) => onChoose(chosen === UNLISTED ? null : (chosen ?? undefined))}
    />
  );
}
