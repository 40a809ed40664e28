import { type Action, encodeId, plan } from "@supabase/pg-delta";
import { formatSqlStatements } from "@supabase/pg-delta/sql-format";
import { HOSTED_OWNER } from "../../tests/support/hosted-owner.ts";
import type { Description } from "./description.ts";

export const DELETES_DATA = "-- This deletes data. For a rename, see CONTRIBUTING.md.";

const OWNER = `"${HOSTED_OWNER}"`;

/** The embedded backend lacks these, so a statement about one needs a guard that a person writes. */
const HOSTED_ONLY = /:(realtime|cron|net|vault)\.|\bsupabase_auth_admin\b/;

function isHostedOnly({ produces, destroys }: Action): boolean {
  return [...produces, ...destroys].some((id) => HOSTED_ONLY.test(encodeId(id)));
}

/**
 * pg-delta names the owner, who has another name on each server and needs no grant. It also spells
 * out `all`, which has had one privilege more since PostgreSQL 17.
 */
function portable(statement: string): string[] {
  if (!/^(GRANT|REVOKE|ALTER DEFAULT PRIVILEGES) /.test(statement)) return [statement];
  const mended = statement
    .replace(` FOR ROLE ${OWNER}`, "")
    .replace(`, ${OWNER}`, "")
    .replace(`${OWNER}, `, "")
    .replace(/DELETE, INSERT, (MAINTAIN, )?REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE/, "ALL");
  return mended.includes(OWNER) ? [] : [mended];
}

function formatted(statement: string): string {
  const [text] = formatSqlStatements([statement], {
    keywordCase: "lower",
    maxWidth: 100,
    alignColumns: false,
    alignKeyValues: false,
  });
  return `${text};`;
}

/** What turns the one into the other, as far as pg-delta can say. */
export function statementsBetween(from: Description, to: Description): string[] {
  const { actions } = plan(from.facts, to.facts, {
    scope: "database",
    defaultOwner: HOSTED_OWNER,
    assumedRoles: [HOSTED_OWNER, "anon", "authenticated", "service_role", "supabase_auth_admin"],
  });
  return actions
    .filter((action) => !isHostedOnly(action))
    .flatMap(({ sql, dataLoss }) =>
      portable(sql)
        .map(formatted)
        .map((text) => (dataLoss === "none" ? text : `${DELETES_DATA}\n${text}`)),
    );
}
