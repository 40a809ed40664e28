import type { Backend } from "#local/backend.ts";
import { ORIGIN } from "../support/campaign.ts";
import { fixturePath } from "./releases.ts";

/** Signs in, asks and reads as that version's app does, with none of today's client. */
export async function releasedPhone(version: string, { fetch, keys }: Backend, credentials) {
  const parsers = await import(fixturePath(version, "parsers.js"));
  const headers = new Headers({ apikey: keys.publishable, "content-type": "application/json" });

  async function post(path: string, body) {
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(new Request(ORIGIN + path, init));
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  const session = await post("/auth/v1/token?grant_type=password", credentials);
  headers.set("authorization", `Bearer ${session.access_token}`);
  const tables = Object.keys(parsers.syncedTables);
  const device = crypto.randomUUID();
  let cursor = null;

  return {
    parsers,
    push(mutations, generation = "first") {
      const { items, shapes } = parsers.pack(mutations);
      return post("/rest/v1/rpc/sync_push", { mutations: items, generation, shapes });
    },
    /** The pages since its last pull. Their rows have not been through the tables' parsers. */
    async pull(page_size = 2000) {
      const pages = [];
      do {
        const reply = await post("/rest/v1/rpc/sync_pull", { tables, cursor, page_size, device });
        pages.push(parsers.pullPageSchema.parse(reply));
        cursor = pages.at(-1).cursor;
      } while (pages.at(-1).more);
      return pages;
    },
  };
}

export function rowsIn(pages, table: string) {
  return pages.flatMap(({ changes }) => changes[table]?.rows ?? []);
}
