import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { signUp } from "#backend/auth.ts";
import { createServer } from "#backend/server.ts";
import { pullPageSchema } from "#domain/sync/protocol.ts";

const CONTACTS_IN_A_PUSH = 10;

/** Each contact is added and then given these notes in turn, so a repeat shows in its history. */
export const NOTES = ["Met at the fair", "Wants a yard sign"];

const resultsSchema = z.array(z.object({ status: z.string(), reason: z.string().optional() }));

function mutationsFor(id: string) {
  const mutation = (name: string, input: object) => {
    return { id: randomUUID(), name, version: 1, input, age_ms: 0, after: [] };
  };
  const person = { contact_name: "Pat Lee", contact_email: `${id}@example.com` };
  return [
    mutation("contact.add", { id, ...person, source: "Quick capture", consents: [] }),
    ...NOTES.map((notes) => mutation("contact.edit", { id, changes: { notes } })),
  ];
}

/** Pushes without pause. As a real one, it repeats a batch until it is acknowledged, and never after. */
export class Phone {
  readonly acknowledged: string[] = [];
  readonly pulled = new Set<string>();
  readonly refusals: string[] = [];
  failedPushes = 0;
  readonly #address: string;
  readonly #headers: Record<string, string>;
  #cursor: unknown = null;
  #isStopping = false;

  private constructor(address: string, headers: Record<string, string>) {
    this.#address = address;
    this.#headers = headers;
  }

  static async signUp(address: string): Promise<Phone> {
    const server = createServer({ origin: address, fetch });
    const credentials = { email: `${randomUUID()}@example.com`, password: randomUUID() };
    const result = await signUp(server, { ...credentials, firstName: "Robin", lastName: "Lee" });
    if (!result.ok) throw new Error(result.message);
    return new Phone(address, {
      apikey: (await server.config(AbortSignal.timeout(20_000))).supabaseKey,
      authorization: `Bearer ${result.session.tokens.access}`,
      "content-type": "application/json",
    });
  }

  /** Null when it fails in any way, after a moment's wait. */
  async #call(name: string, body: object): Promise<unknown> {
    const answer = await fetch(`${this.#address}/rest/v1/rpc/${name}`, {
      method: "POST",
      headers: this.#headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(20_000),
    })
      .then(async (response) => ({ ok: response.ok, json: await response.json() }))
      .catch(() => null);
    return answer?.ok ? answer.json : sleep(100, null);
  }

  async #push(): Promise<void> {
    const contacts = Array.from({ length: CONTACTS_IN_A_PUSH }, () => randomUUID());
    const body = { mutations: contacts.flatMap(mutationsFor) };
    let answer = await this.#call("sync_push", body);
    for (; !answer; answer = await this.#call("sync_push", body)) this.failedPushes += 1;

    for (const { status, reason } of resultsSchema.parse(answer)) {
      if (status !== "applied") this.refusals.push(reason ?? status);
    }
    this.acknowledged.push(...contacts);
  }

  /** One page, from a cursor that lives through every crash. True when there is no more. */
  async #pull(): Promise<boolean> {
    const request = { tables: ["supporter_contacts"], cursor: this.#cursor };
    const answer = await this.#call("sync_pull", request);
    if (!answer) return false;
    const { cursor, more, changes } = pullPageSchema.parse(answer);
    for (const { id } of changes.supporter_contacts?.rows ?? []) this.pulled.add(id);
    this.#cursor = cursor;
    return !more;
  }

  /** Ends after `stop`, once its last batch is acknowledged and it has pulled everything. */
  async run(): Promise<void> {
    while (!this.#isStopping) {
      await this.#push();
      await this.#pull();
    }
    while (!(await this.#pull()));
  }

  stop(): void {
    this.#isStopping = true;
  }
}
