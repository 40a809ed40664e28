import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

export function ArrowLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link to={to} className="text-link inline-flex min-h-target items-center gap-2 font-bold">
      {children}
      <ArrowRight className="size-5" />
    </Link>
  );
}
