import { CircleCheck, UserPlus } from "lucide-react";
import { Link } from "react-router-dom";
import { signedUpAt } from "#store/door-sign-ups.ts";
import { Button } from "#ui/button.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

type SignUpLinkProps = { doorId: string; voterId: string | null };

/** Any number of people whom the list does not name can sign up at one door. */
export function SignUpLink({ doorId, voterId }: SignUpLinkProps) {
  const contacts = usePhoneQuery((db) => signedUpAt(db, voterId ?? doorId), [doorId, voterId]);
  if (!contacts) return null;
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
          {voterId ? "Signed up" : `Signed up ${contact_name}`}
        </Link>
      ))}
      {(contacts.length === 0 || !voterId) && (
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
