import type { ReactNode } from "react";
import { Link } from "react-router-dom";

/** The id of any of a person's records leads to their page. */
export const personPath = (recordId: string) => `/admin/people/${recordId}`;

type PersonLinkProps = { id: string | null | undefined; children: ReactNode };

/** A name on a staff screen. It is plain text where its record has gone. */
export function PersonLink({ id, children }: PersonLinkProps) {
  if (!id) return children;
  return (
    <Link
      to={personPath(id)}
      className="relative underline decoration-edge underline-offset-4 hover:decoration-current"
    >
      {children}
    </Link>
  );
}
