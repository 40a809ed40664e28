import { syncedTables } from "#store/synced-tables.ts";
import { fixturePath, RELEASES } from "../../releases/releases.ts";
import type { Supporter } from "../../support/people.ts";
import type { World } from "./world.ts";

// Thousands of writes, each undone once the captain's phone has been shown what it would pull.

const claimsOf = ({ token }: Supporter) => Buffer.from(token.split(".")[1], "base64url").toString();

function trialFunctions(reader: Supporter): string[] {
  const views = Object.keys(syncedTables).map(
    (table) => `select '${table}', to_jsonb(one) - 'sync_stamp' from phone.${table} as one`,
  );
  return [
    `create function public.become(claims text, role text) returns void language sql as $$
    select
      set_config('request.jwt.claims', claims, true),
      set_config('request.jwt.claim.sub', claims::jsonb ->> 'sub', true),
      set_config('role', role, true) $$`,
    "grant execute on function public.become to authenticated",
    `create function public.phone_rows() returns table (name text, fields jsonb) language plpgsql as $$
    begin
      perform public.become('${claimsOf(reader)}', 'none');
      return query ${views.join(" union all ")};
    end $$`,
    "grant execute on function public.phone_rows to authenticated",
    "create table public.rows_before as select * from public.phone_rows()",
    `create function public.try(claims text, role text, statement text, given jsonb)
    returns jsonb language plpgsql as $$
    declare
      outcome text;
      changed jsonb;
    begin
      begin
        perform public.become(claims, role);
        execute statement into outcome using given;
        if outcome = 'applied' then
          outcome := 'breaks the pull';
          perform public.become(claims, 'none');
          select jsonb_agg(one) into changed
          from (select * from public.phone_rows() except select * from public.rows_before) as one;
          outcome := 'applied';
        end if;
        raise 'Undo it';
      exception when others then
        return jsonb_build_object('outcome', coalesce(outcome, sqlstate), 'changed', coalesce(changed, '[]'));
      end;
    end $$`,
  ];
}

export async function openTrial({ campaign, captain }: World) {
  for (const statement of trialFunctions(captain)) await campaign.query(statement);
  const released = await Promise.all(RELEASES.map((one) => import(fixturePath(one, "parsers.js"))));
  const apps = [syncedTables, ...released.map((parsers) => parsers.syncedTables)];

  function isUnreadable({ name, fields }): boolean {
    try {
      for (const tables of apps) tables[name]?.parse(fields);
    } catch {
      return true;
    }
    // Screens make dates of these, and throw if they cannot.
    const isTime = ([field, value]) => field.endsWith("_at") && value !== null;
    return Object.entries(fields)
      .filter(isTime)
      .some(([, time]) => Number.isNaN(Date.parse(time)));
  }

  /**
   * Runs a statement once for each value of its `$1`, as this person or else as the database's owner.
   * The statement gives "applied", or why not.
   */
  return async function attempt(person: Supporter | null, statement: string, values: unknown[]) {
    const tries = await campaign.query(
      `select public.try($1, $2, $3, value) as result
      from jsonb_array_elements($4::text::jsonb) with ordinality order by ordinality`,
      [
        claimsOf(person ?? captain),
        person ? "authenticated" : "none",
        statement,
        JSON.stringify(values),
      ],
    );
    return tries.map(({ result: { outcome, changed } }) => ({
      outcome,
      changesPhone: changed.length > 0,
      breaksPhone: outcome === "breaks the pull" || changed.some(isUnreadable),
    }));
  };
}
