import { CircleCheck, UserPlus } from "lucide-react";
import { Link } from "react-router-dom";
import type { Resident } from "#domain/doors/door.ts";
import { hasName } from "#domain/doors/who-signs-up.ts";
import { signedUpAt } from "#store/door-sign-ups.ts";
import { Button } from "#ui/button.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

type SignUpLinkProps = {
  doorId: string;
  voter?: Resident;
  /** Until then it only shows who has signed up. */
  isCanvassed: boolean;
};

/** Any number of people whom the list does not name can sign up at one door. */
export function SignUpLink({ doorId, voter, isCanvassed }: SignUpLinkProps) {
  const voterId = voter?.id;
  const contacts = usePhoneQuery((db) => signedUpAt(db, voterId ?? doorId), [doorId, voterId]);
  if (!contacts || (contacts.length === 0 && !isCanvassed)) return null;
  const isVoter = (name: string) => voter && hasName(voter, name);
  const query = new URLSearchParams({ door: doorId, ...(voterId && { person: voterId }) });

  return (
    <div className="mx-4 mb-3 flex flex-wrap items-center gap-x-4 gap-y-1">
      {contacts.map(({ id, contact_name }) => (
        <Link
          key={id}
          to={`/contact/${id}`}
          className="flex min-h-target items-center gap-2 font-bold text-good underline"
        >
          <CircleCheck className="size-5" />
          {isVoter(contact_name) ? "Signed up" : `Signed up ${contact_name}`}
        </Link>
      ))}
      {isCanvassed && !contacts.some(({ contact_name }) => isVoter(contact_name)) && (
        <Button asChild>
          <Link to={`/capture?${query}`}>
            <UserPlus className="size-5" />
            {contacts.length === 0 ? "Sign them up" : "Sign up another"}
          </Link>
        </Button>
      )}
    </div>
  );
}
