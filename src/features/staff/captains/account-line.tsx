import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import type { Account } from "./calls.ts";
import { nameOf } from "./name-of.ts";

export function AccountLine({ account, children }: { account: Account; children?: ReactNode }) {
  return (
    <p className="min-w-0 flex-1">
      <strong className="block">
        <PersonLink id={account.user_id}>{nameOf(account)}</PersonLink>
      </strong>
      <span className="flex flex-wrap items-center gap-x-2 text-muted">
        {account.email}
        {!account.email_verified && <Badge tone="waiting">E-mail not verified</Badge>}
        {children}
      </span>
    </p>
  );
}
