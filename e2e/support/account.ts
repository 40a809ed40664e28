import { randomUUID } from "node:crypto";
import { KNOWN_DEVICE } from "./phone.ts";
import type { Server } from "./server.ts";

export type Login = { email: string; password: string };

export type StoredContact = Record<string, string | boolean | null>;

export type Account = Login & {
  id: string;
  /** An access token, for `server.api`. */
  token: string;
  /** Their rows in the server's database, archived ones too, by name. */
  contacts(): Promise<StoredContact[]>;
  addContacts(rows: StoredContact[]): Promise<void>;
  revokeSessions(): Promise<void>;
  /** Making them staff also confirms `token`, and any browser of the tests. */
  changeProfile(changes: Record<string, unknown>): Promise<void>;
  verify(): Promise<void>;
  becomeCaptain(precinctId: string): Promise<void>;
};

const ROWS_AT_A_TIME = 1000;

type Grant = { access_token: string; user: { id: string } };

export async function newAccount(server: Server): Promise<Account> {
  const login = { email: `${randomUUID()}@example.com`, password: "correct horse" };
  const data = { first_name: "Test", last_name: "Volunteer" };
  const grant = await server.api<Grant>("/auth/v1/signup", "POST", { ...login, data });
  const { id } = grant.user;
  const table = "/rest/v1/supporter_contacts";
  const rpc = (name: string, given: object, token?: string) =>
    server.api(`/rest/v1/rpc/${name}`, "POST", given, token);

  async function changeProfile(changes: Record<string, unknown>) {
    await server.api(`/rest/v1/profiles?user_id=eq.${id}`, "PATCH", changes);
    if (changes.role !== "staff") return;
    const code = await rpc("create_sign_in_code", { address: login.email });
    await rpc("confirm_sign_in", { code }, grant.access_token);
    await rpc("recognize_device", { device_key: KNOWN_DEVICE }, grant.access_token);
  }

  async function verify() {
    await changeProfile({ email_verified: true });
    // Long ago, or the welcome e-mail's toast would turn up in the middle of a test.
    await changeProfile({ email_verified_at: "2026-01-01" });
  }

  return {
    ...login,
    changeProfile,
    verify,
    async becomeCaptain(precinct_id) {
      await verify();
      await server.api("/rest/v1/precinct_captains", "POST", { user_id: id, precinct_id });
    },
    id,
    token: grant.access_token,
    contacts: () => server.api(`${table}?supporter_id=eq.${id}&order=contact_name`),
    async addContacts(rows) {
      const owned = rows.map((row) => ({ ...row, supporter_id: id }));
      while (owned.length > 0) await server.api(table, "POST", owned.splice(0, ROWS_AT_A_TIME));
    },
    revokeSessions: () =>
      server.api("/auth/v1/logout?scope=global", "POST", {}, grant.access_token),
  };
}
