import { X } from "lucide-react";
import { Link } from "react-router-dom";
import { type View, viewPath, widenedFrom } from "#domain/report/view.ts";
import type { Subject } from "./use-subject.ts";

/** What the report has been narrowed to, and the way back out. */
export function SubjectBar({ subject, view }: { subject: Subject; view: View }) {
  if (subject.narrowings.length === 0) return null;
  return (
    <nav aria-label="Narrowed to" className="flex flex-wrap items-center gap-2">
      {subject.narrowings.map(({ by, words }) => (
        <Link
          key={by}
          to={viewPath(widenedFrom(view, by))}
          aria-label={`Remove ${words}`}
          className="flex min-h-target items-center gap-2 rounded-full bg-action px-4 font-bold
            text-on-action hover:brightness-110"
        >
          {words}
          <X className="size-5" />
        </Link>
      ))}
      <Link
        to={viewPath({ ...view, part: {}, by: undefined })}
        className="text-link flex min-h-target items-center px-2"
      >
        Show everything
      </Link>
    </nav>
  );
}
