import type { Sql } from "postgres";
import { usualArguments } from "../../tests/access/arguments.ts";
import { RPCS } from "../../tests/access/who-may.ts";
import { callOf, LIST_RPCS, type Rpc } from "../../tests/support/rpcs.ts";
import { timed } from "../benchmark.ts";
import { actAs } from "./chosen.ts";
import { type Caller, Found, type Line } from "./line.ts";
import { TABLE } from "./table.ts";

export type Call = { rpc: Rpc; line: Line; caller: Caller; name: string };

const SQL_ROLES: Partial<Record<Caller, string>> = { visitor: "anon", service: "service_role" };

/** Some RPCs answer a refusal, since raising it would undo their count of tries. 424 is a step done. */
const REFUSAL = /^\{"code": "PT(?!424)|"problem": "|"status": "(?:refused|held|retry)/;

function callersOf({ name }: Rpc): Caller[] {
  const roles = RPCS[name] ?? [];
  if (roles.includes("visitor")) return ["visitor"];
  if (roles.includes("supporter")) return ["volunteer"];
  if (roles.includes("trusted")) return ["staff", "organizer"];
  return [roles.includes("staff") ? "staff" : "service"];
}

/** Each line of the table, for each of its callers. */
export async function listCalls(sql: Sql): Promise<Call[]> {
  const rpcs = await sql.unsafe<Rpc[]>(LIST_RPCS);
  return rpcs.flatMap((rpc) => {
    const entry = TABLE[rpc.name];
    if (!entry) throw new Error(`Add ${rpc.name} to bench/rpcs/table.`);
    return [entry].flat().flatMap((line, place, lines) => {
      const named = lines.length > 1 ? `${rpc.name} #${place + 1}` : rpc.name;
      const callers = line.$as ?? callersOf(rpc);
      return callers.map((caller) => ({ rpc, line, caller, name: `${named} (${caller})` }));
    });
  });
}

async function argumentsOf(sql: Sql, { rpc, line }: Call): Promise<Record<string, unknown>> {
  const [ids] = await sql`select * from bench.chosen`;
  const required = rpc.parameters.filter(({ isOptional }) => !isOptional);
  const given = usualArguments({ ...rpc, parameters: required }, { contacts: [], ...ids });
  for (const [name, value] of Object.entries(line)) {
    if (name.startsWith("$")) continue;
    if (!rpc.parameters.some((each) => each.name === name)) throw new Error(`It has no ${name}.`);
    given[name] =
      value instanceof Found
        ? (await sql.unsafe(`select to_jsonb(${value}) as value`))[0]?.value
        : value;
  }
  const lacking = required.find(({ name }) => (given[name] ?? null) === null);
  if (lacking) throw new Error(`Its line gives no ${lacking.name}.`);
  return given;
}

/** Makes the call and undoes it. Gives its milliseconds, or throws if it was refused. `sql` has one connection. */
export async function timeCall(sql: Sql, call: Call, jit: boolean): Promise<number> {
  const { rpc, line, caller } = call;
  await sql`begin`;
  try {
    await sql.unsafe(`set local jit = off; ${actAs(caller)}; ${line.$first ?? ""}`);
    const [text, values] = callOf(rpc, await argumentsOf(sql, call));
    // A plan remembers whether JIT was on when it was made.
    await sql.unsafe(`
      set constraints all immediate; set constraints all deferred; discard plans;
      set local jit = ${jit}; set local role ${SQL_ROLES[caller] ?? "authenticated"}`);
    let answer = "";
    const time = await timed(async () => {
      answer = (await sql.unsafe(text, [...values])).map((row) => row.answer).join("\n");
      // What a commit would set off.
      await sql`set constraints all immediate`;
    });
    if (REFUSAL.test(answer) || line.$answer?.test(answer) === false) {
      throw new Error(`It answered: ${answer.slice(0, 300)}`);
    }
    return time;
  } finally {
    await sql`rollback`;
  }
}
