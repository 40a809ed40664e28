import { afterAll, beforeAll, expect, test } from "vitest";
import { openCampaign } from "../../support/campaign.ts";
import { mutation } from "../../support/people.ts";
import { type Sound, soundMutations } from "./sound-mutations.ts";
import { soundRows } from "./sound-rows.ts";
import { type Spoiled, spoil } from "./spoil.ts";
import { openTrial } from "./trial.ts";
import { smallWorld, type World } from "./world.ts";

const definitions = Object.values(
  import.meta.glob("../../../src/domain/mutations/*.ts", { eager: true }),
).flatMap((module) => Object.values(module).filter((exported) => exported?.inputOf));

let world: World;
let attempt;

beforeAll(async () => {
  world = await smallWorld(await openCampaign());
  attempt = await openTrial(world);
});

afterAll(() => world.campaign.close());

async function list(statement: string): Promise<string[]> {
  return (await world.campaign.query(statement)).flatMap(Object.values).sort();
}

const describe = ({ path, part }: Spoiled) => `${path} = ${JSON.stringify(part)?.slice(0, 30)}`;

/** Values of another type may be converted or refused. Nothing may reach a phone that it cannot read. */
function faultOf(spoiled: Spoiled, isValid: boolean, result, sound: Sound): string | undefined {
  const isUnder = (paths = []) => paths.some((path) => spoiled.path.startsWith(path));
  const isApplied = result.outcome === "applied";
  if (result.breaksPhone) return "a phone cannot read it";
  if (result.outcome === "server_failed") return "the handler raises";
  if (isValid && !isApplied && !isUnder(sound.serverAsksMore))
    return `only the server refuses it (${result.outcome})`;
  if (!isValid && isApplied && spoiled.isSameType && !isUnder(sound.serverAsksLess))
    return "only the app refuses it";
}

async function faultsOf(name: string, sound: Sound, isValid, send): Promise<string[]> {
  const cases = spoil(sound.input, isValid);
  const [unspoiled, ...results] = await send([sound.input, ...cases.map(({ whole }) => whole)]);
  expect([name, isValid(sound.input), unspoiled.outcome]).toEqual([name, true, "applied"]);
  return cases.flatMap((spoiled, at) => {
    const fault = faultOf(spoiled, isValid(spoiled.whole), results[at], sound);
    return fault ? `${name}: ${describe(spoiled)}: ${fault}` : [];
  });
}

function canQueue(intent, input): boolean {
  try {
    return Boolean(intent(input, "Someone"));
  } catch {
    return false;
  }
}

test("every handler and every mutation of the app has a sound input here", async () => {
  const handlers = await list(`
    select distinct regexp_replace(regexp_replace(proname, '_v\\d+(_many)?$', ''), '_', '.')
    from pg_proc where pronamespace = 'mutations'::regnamespace`);

  expect(Object.keys(soundMutations(world)).sort()).toEqual(handlers);
  expect(definitions.map(({ name }) => name).sort()).toEqual(handlers);
});

function faultsOfMutation(name: string, sound: Sound): Promise<string[]> {
  // What sync_push does with each mutation of a batch.
  const push = `select coalesce(result ->> 'reason', result ->> 'status')
    from private.apply_or_refuse_mutation($1 || jsonb_build_object('made_at', now())) as result`;
  const { version, intent } = definitions.find((definition) => definition.name === name);
  const asSent = (input) => mutation(name, input, { version });
  const send = (inputs) => attempt(world.captain, push, inputs.map(asSent));
  return faultsOf(name, sound, (input) => canQueue(intent, input), send);
}

test("the app and the server agree on which inputs are valid, for every mutation", async () => {
  const faults = [];
  for (const [name, sound] of Object.entries(soundMutations(world))) {
    faults.push(...(await faultsOfMutation(name, sound)));
  }
  expect(faults).toEqual([]);
});

// Its phone is shown it from the input that was kept, and not from the table of visits.
test("and for a visit that waits for its voter after a restore", async ({ onTestFinished }) => {
  await list("update private.sync_generation set id = 'restored' where is_only");
  onTestFinished(() => list("update private.sync_generation set id = 'first' where is_only"));
  const sound = soundMutations(world)["visit.record"];
  const input = {
    ...sound.input,
    voter_id: crypto.randomUUID(),
    seen: { ...sound.input.seen, voter: "Newly Listed" },
  };

  expect(await faultsOfMutation("visit.record", { ...sound, input })).toEqual([]);
});

test("every write that the table API grants has a sound row here", async () => {
  const granted = await list(`
    select distinct lower(privilege_type) || ' ' || table_name
    from information_schema.column_privileges
    where table_schema = 'public'
      and grantee in ('anon', 'authenticated')
      and privilege_type in ('INSERT', 'UPDATE')`);
  expect(Object.keys(soundRows(world)).sort()).toEqual(granted);
});

test("they agree on which rows are valid, for every table that a client writes", async () => {
  const faults = [];
  for (const [name, sound] of Object.entries(soundRows(world))) {
    const table = `public.${name.split(" ")[1]}`;
    const columns = Object.keys({ ...sound.input, ...sound.fixed }).join(", ");
    const given = `select ${columns} from jsonb_populate_record(null::${table}, $1)`;
    const write = sound.where
      ? `update ${table} set (${columns}) = (${given}) where ${sound.where}`
      : `insert into ${table} (${columns}) ${given}`;
    const send = (inputs) =>
      attempt(
        sound.by ?? world.captain,
        `with written as (${write}) select 'applied'`,
        inputs.map((input) => ({ ...input, ...sound.fixed })),
      );
    faults.push(...(await faultsOf(name, sound, sound.isValid, send)));
  }
  expect(faults).toEqual([]);
});

/** As Postgres itself counts its reads, so a table behind a function is found too. */
async function tablesBehindPhones(): Promise<string[]> {
  const reads = `select jsonb_object_agg(relid::regclass, seq_scan + coalesce(idx_scan, 0))
    from pg_stat_xact_user_tables where schemaname in ('public', 'private')`;
  await list(`
    create function public.tables_read() returns setof text language plpgsql set search_path = '' as $$
    declare
      before jsonb := (${reads});
    begin
      perform from public.phone_rows();
      return query select key from jsonb_each((${reads})) where value <> before -> key;
    end $$`);
  return list("select public.tables_read()");
}

const TIMES = ["infinity", "-infinity", "20000-01-01", "0100-01-01 BC"];

/** By a column's type. Any column is tried with null too. */
const EXTREMES = {
  "timestamp with time zone": TIMES,
  date: TIMES,
  "double precision": ["NaN", "Infinity"],
  smallint: [-1, 32_767],
  integer: [-1, 2 ** 31 - 1],
  text: ["", "Odd".repeat(4000)],
  "text[]": [[null], [["yard_sign"]], ["Odd"]],
  "uuid[]": [[null], [[crypto.randomUUID()]]],
};

/** Only its trigger writes it, from columns that are tried here. */
const DERIVED = ["private.ticker.members"];

// So it holds for every RPC, trigger and script with the secret key, whatever it checks itself.
test("no table takes a value that a phone of any release cannot read", async () => {
  const shown = await list("select distinct name from public.rows_before");
  expect(shown).toEqual(await list("select viewname from pg_views where schemaname = 'phone'"));

  const faults = [];
  const changed = new Set();
  for (const table of await tablesBehindPhones()) {
    const columns = await world.campaign.query(`
      select attname as name, format_type(atttypid, null) as type,
        (select to_jsonb(one) -> attname from ${table} as one order by 1 desc limit 1) as value
      from pg_attribute
      where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped and attgenerated = ''`);
    for (const { name, type, value } of columns) {
      if (DERIVED.includes(`${table}.${name}`)) continue;
      const odd =
        type === "jsonb" ? spoil(value).map(({ whole }) => whole) : (EXTREMES[type] ?? []);
      const values = [null, ...odd];
      const results = await attempt(
        null,
        `with written as (
          update ${table} set "${name}" = (jsonb_populate_record(null::${table}, $1))."${name}" where true
        ) select 'applied'`,
        values.map((one) => ({ [name]: one })),
      );
      for (const [at, { breaksPhone, changesPhone }] of results.entries()) {
        if (breaksPhone)
          faults.push(`${table}.${name} = ${JSON.stringify(values[at]).slice(0, 60)}`);
        if (changesPhone) changed.add(table);
      }
    }
  }
  expect(faults).toEqual([]);
  expect([...changed]).toEqual(
    expect.arrayContaining(["private.visits", "private.voters", "public.contact_outreach"]),
  );
});
