import { ArrowLeft } from "lucide-react";
import { Link } from "react-router-dom";

/** For the eyebrow of a page's hero. */
export function BackLink({ to, children }: { to: string; children: string }) {
  return (
    <Link to={to} className="-my-3 inline-flex min-h-target items-center gap-2 hover:underline">
      <ArrowLeft className="size-4" />
      {children}
    </Link>
  );
}
