import { isDeepStrictEqual } from "node:util";
import { Breach } from "./breach.ts";
import type { Campaign } from "./campaign.ts";
import type { ModelCall } from "./model/model.ts";

type Stored = Pick<ModelCall, "by" | "number" | "result" | "named" | "people" | "answers"> & {
  id: string;
  isCounted: boolean;
  lacks: string | null;
};

/** A reply to stop is stored as a call or not, by what the server has heard before. */
const STOP_REPLIES =
  "select call_id from private.consent_ledger where channel = 'text' and call_id is not null";

const CALLS = `
  select
    id, call.id is not null as "isCounted", lacks, called_by as by, number, result, record_id as named, answers,
    array(select record_id::text from private.called_people where call_id = call.id) as people
  from private.calls as call
  full join (select id, lacks from private.waiting_work where name = 'call.record') as waiting using (id)
  where id not in (${STOP_REPLIES})`;

function faultOf(stored: Stored, call: ModelCall): string | undefined {
  if (!stored.isCounted)
    return call.state === "counts" ? `waits for its ${stored.lacks}` : undefined;
  if (call.state === "held") return "counts, though its caller was deactivated";
  if (call.named && !stored.people.includes(call.named))
    return "is not about the one whom it names";
  const expected = { ...call, answers: stored.lacks === "script" ? [] : call.answers };
  const fields = ["by", "number", "result", "named", "answers"] as const;
  const field = fields.find((name) => !isDeepStrictEqual(stored[name], expected[name]));
  return field && `has the wrong ${field}`;
}

/** With no transaction open: the server has each call once, and no other. */
export async function checkCalls({ database, model: { calls } }: Campaign): Promise<void> {
  const rows = await database.owner.unsafe<Stored[]>(CALLS, [], { prepare: true });
  for (const stored of rows) {
    const call = calls.get(stored.id);
    if (!call) throw new Breach(2, `the server has call ${stored.id}, which should be gone`);
    const fault = faultOf(stored, call);
    if (fault) throw new Breach(4, `call ${stored.id} ${fault}`);
  }
  const lost = [...calls.keys()].find((id) => !rows.some((row) => row.id === id));
  if (lost) throw new Breach(4, `the server lacks call ${lost}`);

  const optedOut = await database.owner.unsafe<Array<{ address: string }>>(`
    select distinct address from private.opt_outs join private.consent_ledger using (id, address, given_where)
    where given_where = 'A call' and call_id not in (${STOP_REPLIES})`);
  const asked = [...calls.values()].filter(({ result }) => result === "do_not_call");
  const numbers = [
    new Set(optedOut.map(({ address }) => address)),
    new Set(asked.map(({ number }) => number)),
  ];
  if (!isDeepStrictEqual(numbers[0], numbers[1]))
    throw new Breach(
      4,
      `Do Not Call holds for ${numbers.map((set) => `[${[...set]}]`).join(", and not ")}`,
    );
}
