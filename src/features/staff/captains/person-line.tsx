import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import { nameOf, type Person } from "./staff-calls.ts";

export function PersonLine({ person, children }: { person: Person; children?: ReactNode }) {
  return (
    <p className="min-w-0 flex-1">
      <strong className="block">{nameOf(person)}</strong>
      <span className="flex flex-wrap items-center gap-x-2 text-muted">
        {person.email}
        {!person.email_verified && <Badge tone="waiting">E-mail not verified</Badge>}
        {children}
      </span>
    </p>
  );
}
