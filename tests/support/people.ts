import { signIn, signUp } from "#backend/auth.ts";
import { connect } from "#backend/supabase.ts";
import { pullPageSchema } from "#domain/sync/protocol.ts";
import { type Campaign, ORIGIN, sharedCampaign } from "./campaign.ts";
import { confirmSession } from "./sessions.ts";

export type Supporter = Awaited<ReturnType<typeof newSupporter>>;

/** supabase-js with the public key, and a person's token if one is given. */
export function apiClient(campaign: Campaign, accessToken?: string) {
  return connect(campaign.server, { signal: new AbortController().signal, accessToken });
}

/** supabase-js with the secret key, past every policy. */
export function serviceClient({ server, backend }: Campaign) {
  const config = async () => ({ supabaseUrl: ORIGIN, supabaseKey: backend.keys.secret });
  return connect({ ...server, config }, { signal: new AbortController().signal });
}

/** A mutation as it travels, unchecked by the app's own rules. */
export function mutation(name: string, input: unknown, overrides = {}) {
  return { id: crypto.randomUUID(), name, version: 1, input, age_ms: 0, after: [], ...overrides };
}

export async function newSupporter(given?: Campaign) {
  const campaign = given ?? (await sharedCampaign());
  const credentials = { email: `${crypto.randomUUID()}@example.com`, password: "long enough" };
  const account = { ...credentials, firstName: "Robin", lastName: "Tester" };
  const result = await signUp(campaign.server, account);
  if (!result.ok) throw new Error(result.message);

  await confirmSession(campaign, result.session.tokens.access);
  return actingAs(campaign, credentials, result.session);
}

/** The same person in a new session, which has been given no code. */
export async function signInAgain({ campaign, credentials }) {
  const result = await signIn(campaign.server, credentials);
  if (!result.ok) throw new Error(result.message);
  return actingAs(campaign, credentials, result.session);
}

async function actingAs(campaign: Campaign, credentials, { userId: id, tokens }) {
  const api = await apiClient(campaign, tokens.access);

  async function push(...mutations) {
    const { data, error } = await api.rpc("sync_push", { mutations });
    if (error) throw new Error(error.message);
    return data;
  }

  return {
    id,
    campaign,
    credentials,
    token: tokens.access,
    api,
    push,
    /** Sends one mutation, and returns "applied" or the reason why it was not. */
    async attempt(name: string, input: unknown) {
      const [{ status, reason }] = await push(mutation(name, input));
      return reason ?? status;
    },
    /** The rows of one table that a new phone of theirs would get. */
    async pulled(table: string) {
      const { data } = await api.rpc("sync_pull", { tables: [table] }).throwOnError();
      return pullPageSchema.parse(data).changes[table]?.rows ?? [];
    },
    /** Adds a contact as another phone of theirs would, and returns its id. */
    async addContact(fields = {}) {
      const input = contactInput(fields);
      const [{ status, reason }] = await push(mutation("contact.add", input));
      if (status !== "applied") throw new Error(`The contact was refused: ${reason}`);
      return input.id;
    },
    /** Their contacts in the database, by name, archived ones too. */
    storedContacts: () =>
      campaign.query(
        "select * from public.supporter_contacts where supporter_id = $1 order by contact_name",
        [id],
      ),
  };
}

export async function newStaffMember(campaign?: Campaign) {
  const person = await newSupporter(campaign);
  await person.campaign.query("update public.profiles set role = 'staff' where user_id = $1", [
    person.id,
  ]);
  return person;
}

export async function newVerifiedSupporter(campaign?: Campaign) {
  const person = await newSupporter(campaign);
  const verify = "update public.profiles set email_verified = true where user_id = $1";
  await person.campaign.query(verify, [person.id]);
  return person;
}

/** The arguments of `appoint_captain` and `revoke_captain`. */
export function captaincy({ id }: Supporter, precinctId: string) {
  return { target_user_id: id, target_precinct_id: precinctId };
}

export async function newCaptain(staff: Supporter, precinctId: string) {
  const person = await newVerifiedSupporter(staff.campaign);
  await staff.api.rpc("appoint_captain", captaincy(person, precinctId)).throwOnError();
  return person;
}

/** `rights` may have `can_export` and `can_write`. */
export async function newOrganizer(staff: Supporter, counties: string[], rights = {}) {
  const person = await newVerifiedSupporter(staff.campaign);
  const appointment = { target_user_id: person.id, counties, ...rights };
  await staff.api.rpc("set_organizer", appointment).throwOnError();
  return person;
}

export function deactivate(staff: Supporter, person: Supporter, heir?: Supporter) {
  return staff.api.rpc("deactivate_user", { target_user_id: person.id, heir_id: heir?.id });
}

export function deleteAccount({ api, credentials: { password } }: Supporter) {
  return api.rpc("delete_my_account", { password });
}

/** Moves a sign-up into the past, so that their work can have been made there too. */
export async function backdateSignUp({ campaign, id }: Supporter, interval: string) {
  const earlier = "set created_at = now() - $2::text::interval";
  await campaign.query(`update auth.users ${earlier} where id = $1`, [id, interval]);
  await campaign.query(`update public.profiles ${earlier} where user_id = $1`, [id, interval]);
}

export function contactInput(fields = {}) {
  return {
    id: crypto.randomUUID(),
    contact_name: "Pat Lee",
    contact_email: "pat@example.com",
    source: "Quick capture",
    consents: [],
    ...fields,
  };
}

export function applicationInput(precinct_id: string, fields = {}) {
  const answers = { motivation: "I know every porch", experience: "Two caucuses" };
  return { id: crypto.randomUUID(), precinct_id, ...answers, ...fields };
}

export function eventInput(fields = {}) {
  const today = new Date().toISOString().slice(0, 10);
  return {
    id: crypto.randomUUID(),
    event_type: "Fair Booth",
    location: "Clay County Fair",
    precinct_id: null,
    starts_on: today,
    ends_on: today,
    phone_today: today,
    ...fields,
  };
}

export function names(contacts) {
  return contacts.map((contact) => contact.contact_name).sort();
}
