import { idOfKey } from "#domain/inbox/form-key.ts";
import type { Random } from "../../simulator/random.ts";
import { contactInput, deleteAccount, mutation } from "../support/people.ts";
import { queuedFor, signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";
import { type Held, type History, hasOptedOut, mayAnnounce, type Said, without } from "./model.ts";

// What people do, each through the product's own door, and what the model is told of it.

/** A few addresses that its records share, so that answers meet. */
export type Household = {
  emails: string[];
  phones: string[];
  records: Array<Held & { person? }>;
  history: History;
  /** A restore brings back a no that was lifted and then deleted. That errs on the safe side. */
  mayBeSilent: Set<string>;
  /** An erasure or a deleted account has taken what was waiting to be sent. */
  hasLostMail?: boolean;
};

type Scene = { home: Household; random: Random; cast };

const WORDING = "Write to me.";
const NAME = { first_name: "Pat", last_name: "Lee" };

const channelOf = (address: string) => (address.includes("@") ? "email" : "text");

const addressesOf = ({ email, phone }: Held) => [email, phone];

function pick({ home, random }: Scene, kind: Held["kind"], isFit = (_record) => true) {
  return random.maybePick(home.records.filter((record) => record.kind === kind && isFit(record)));
}

function add({ home, random }: Scene, kind: Held["kind"], more = {}) {
  const [email, phone] = [random.pick(home.emails), random.pick(home.phones)];
  const record = { kind, id: crypto.randomUUID(), email, phone, ...more };
  home.records.push(record);
  return record as Household["records"][number];
}

function say({ home }: Scene, addresses: string[], said: Omit<Said, "address">) {
  home.history.push(...addresses.map((address) => ({ address, ...said })));
}

function remove({ home }: Scene, gone: Held[], isErased = (_said: Said) => false) {
  const isDeleted = (said: Said) => gone.includes(said.on) || isErased(said);
  for (const said of home.history.filter(isDeleted))
    if (said.what === "no" && said.by !== "volunteer") home.mayBeSilent.add(said.address);
  home.history = without(home.history, isDeleted);
  home.records = home.records.filter((record) => !gone.includes(record));
}

const someOf = ({ random }: Scene, record: Held) =>
  addressesOf(record).filter(() => random.chance(0.6));

/** The same address, as another hand would type it. */
function respelled({ random }: Scene, address: string) {
  if (random.chance(0.5)) return address;
  return address.includes("@") ? address.toUpperCase() : `+1 ${address}`;
}

function boxes(scene: Scene, addresses: string[], granted: boolean) {
  return addresses.map((address) => ({
    channel: channelOf(address),
    address: respelled(scene, address),
    granted,
    wording: WORDING,
  }));
}

async function push({ person }, name: string, input, overrides?) {
  const [{ status, reason }] = await person.push(mutation(name, input, overrides));
  if (status !== "applied") throw new Error(`${name}: ${reason}`);
}

const contactFields = ({ id, email, phone }: Held) =>
  contactInput({ id, contact_email: email, contact_phone_number: phone });

function newContact(scene: Scene) {
  const isVerified = scene.random.chance(0.85);
  const person = isVerified ? scene.cast.volunteer : scene.cast.newcomer;
  return add(scene, "contact", { person, isVerified });
}

const ownContact = (scene: Scene) => pick(scene, "contact", ({ isArchived }) => !isArchived);

async function tick(scene: Scene, granted: boolean, timing = {}, isLate = false) {
  const contact = ownContact(scene);
  if (!contact) return;
  const addresses = someOf(scene, contact);
  const consents = boxes(scene, addresses, granted);
  await push(contact, "contact.edit", { id: contact.id, changes: {}, consents }, timing);
  say(scene, addresses, { what: granted ? "yes" : "no", by: "volunteer", on: contact, isLate });
}

async function followLink(scene: Scene, isOptedOut: boolean) {
  const { office } = scene.cast;
  const email = scene.random.pick(scene.home.emails);
  await office.campaign.query("select private.know_address($1)", [email]);
  const [{ token }] = await office.campaign.query(
    "select unsubscribe_token as token from private.addresses where address = $1",
    [email],
  );
  await office.call(null, "unsubscribe", { token, isOptedOut });
  return email;
}

async function text({ cast, random, home }: Scene, body: string) {
  const phone = random.pick(home.phones);
  await cast.office.hear(cast.twilio.inbound(`+1${phone}`, body), cast.twilio.settings);
  return phone;
}

export const MOVES: Record<string, [weight: number, (scene: Scene) => Promise<void>]> = {
  "sends a form": [
    6,
    async (scene) => {
      const key = crypto.randomUUID();
      const form = add(scene, "form", { key, id: await idOfKey(key) });
      const agreed = someOf(scene, form);
      const [email_consent, sms_consent] = addressesOf(form).map((address) =>
        agreed.includes(address) ? WORDING : null,
      );
      const [email, phone] = addressesOf(form).map((address) => respelled(scene, address));
      await scene.cast.visitor
        .from("business_card_contacts")
        .insert({ ...NAME, id: form.id, email, phone, email_consent, sms_consent })
        .throwOnError();
      say(scene, agreed, { what: "yes", by: "unproven", on: form });
    },
  ],

  "corrects a form's e-mail": [
    3,
    async (scene) => {
      const form = pick(scene, "form");
      if (!form) return;
      const email = scene.home.emails.find((other) => other !== form.email);
      const { data } = await scene.cast.service.api
        .from("business_card_contacts")
        .update({ email })
        .eq("id", form.id)
        .select("email_consent")
        .single()
        .throwOnError();
      say(scene, [form.email], { what: "take back", by: "unproven", on: form });
      if (data.email_consent) say(scene, [email], { what: "yes", by: "unproven", on: form });
      form.email = email;
    },
  ],

  "takes back a mistyped form": [
    2,
    async (scene) => {
      const form = pick(scene, "form");
      if (!form) return;
      await rpc({ api: scene.cast.visitor }, "withdraw_forms", { keys: [form.key] });
      remove(scene, [form]);
    },
  ],

  "presses the link that signing up again sent": [
    4,
    async (scene) => {
      const [offer] = await scene.cast.office.campaign.query(
        "select recipient, data from private.messages where kind = 'subscribe-again' and recipient in ($1, $2) order by recipient",
        scene.home.emails,
      );
      if (!offer) return;
      const pressed = { token: offer.data.token, wording: WORDING };
      const outcome = await rpc({ api: scene.cast.visitor }, "subscribe_again", pressed);
      if (outcome === "subscribed" && !mayAnnounce(scene.home.history, offer.recipient))
        say(scene, [offer.recipient], { what: "yes", by: "proven" });
    },
  ],

  "signs up": [
    7,
    async (scene) => {
      const email = scene.random.pick(scene.home.emails);
      if (pick(scene, "account", (other) => other.email === email)) return;
      const account = add(scene, "account", { email });
      const metadata = { phone: account.phone, email_consent: WORDING, sms_consent: WORDING };
      const person = await signUpWith(metadata, scene.cast.office.campaign, email);
      const { code } = (await queuedFor(person, "verification")).at(-1);
      Object.assign(account, { id: person.id, person: { ...person, code } });
      say(scene, addressesOf(account), { what: "yes", by: "unproven", on: account });
    },
  ],

  "verifies an account": [
    3,
    async (scene) => {
      const account = pick(scene, "account");
      if (!account) return;
      await rpc(account.person, "verify_email_code", { code: account.person.code });
      account.isVerified = true;
    },
  ],

  "switches e-mail in My Account": [
    9,
    async (scene) => {
      const account = pick(scene, "account");
      if (!account) return;
      const isOn = await savePreferences(scene, account, (shown) => ({
        email_updates: !shown.email_updates,
      }));
      const by = account.isVerified ? "proven" : "unproven";
      say(scene, [account.email], { what: isOn.email_updates ? "yes" : "no", by, on: account });
    },
  ],

  "switches texts in My Account, or changes the number": [
    9,
    async (scene) => {
      const account = pick(scene, "account");
      if (!account) return;
      const former = account.phone;
      const phone = scene.random.chance(0.7) ? former : scene.random.pick(scene.home.phones);
      const isOn = await savePreferences(scene, account, (shown) => ({
        text_updates: phone !== former || !shown.text_updates,
        phone,
      }));
      const own = { by: "unproven", on: account } as const;
      if (phone !== former) say(scene, [former], { what: "take back", ...own });
      say(scene, [phone], { what: isOn.text_updates ? "yes" : "no", ...own });
      account.phone = phone;
    },
  ],

  "deletes an account": [
    1,
    async (scene) => {
      const account = pick(scene, "account");
      if (!account) return;
      await deleteAccount(account.person).throwOnError();
      const isTheirs = ({ kind, email }: Held) =>
        account.isVerified && kind === "form" && email === account.email;
      remove(scene, scene.home.records.filter(isTheirs));
      remove(scene, [account]);
      scene.home.hasLostMail = true;
    },
  ],

  unsubscribes: [
    2,
    async (scene) => say(scene, [await followLink(scene, true)], { what: "no", by: "proven" }),
  ],

  "subscribes again by the link": [
    3,
    async (scene) => {
      const email = await followLink(scene, false);
      if (hasOptedOut(scene.home.history, email))
        say(scene, [email], { what: "resume", by: "proven" });
    },
  ],

  "reports spam": [
    1,
    async (scene) => {
      const recipient = scene.random.pick(scene.home.emails);
      const report = { event_id: crypto.randomUUID(), event: "complained", recipient };
      await rpc(scene.cast.service, "record_email_event", report);
      say(scene, [recipient], { what: "no", by: "provider" });
    },
  ],

  "asks staff to stop": [
    1,
    async (scene) => {
      const form = pick(scene, "form");
      if (!form) return;
      const address = scene.random.pick(addressesOf(form));
      const ways = [{ address, channel: channelOf(address) }];
      await rpc(scene.cast.staff, "record_opt_outs", { record_id: form.id, ways });
      say(scene, [address], { what: "no", by: "staff" });
    },
  ],

  "texts STOP": [
    2,
    async (scene) => say(scene, [await text(scene, "STOP")], { what: "no", by: "proven" }),
  ],

  "texts START": [
    2,
    async (scene) => say(scene, [await text(scene, "START")], { what: "yes", by: "proven" }),
  ],

  "is signed up by a volunteer": [
    10,
    async (scene) => {
      const contact = newContact(scene);
      const agreed = someOf(scene, contact);
      const consents = boxes(scene, agreed, true);
      await push(contact, "contact.add", { ...contactFields(contact), consents });
      say(scene, agreed, { what: "yes", by: "volunteer", on: contact });
    },
  ],

  "scans a volunteer's code": [
    2,
    async (scene) => {
      const { volunteer, service, ref } = scene.cast;
      const contact = add(scene, "contact", { person: volunteer, isVerified: true });
      const agreed = { email_consent: WORDING, text_consent: WORDING };
      await rpc(service, "add_booth_sign_up", {
        sign_up: { ...contactFields(contact), ...agreed, ref },
      });
      say(scene, addressesOf(contact), { what: "yes", by: "unproven", on: contact });
    },
  ],

  "is imported, with boxes that an import may not tick": [
    2,
    async (scene) => {
      const contact = Object.assign(newContact(scene), { isSilenced: scene.random.chance(0.3) });
      const consents = boxes(scene, addressesOf(contact), true);
      const row = { ...contactFields(contact), consents, do_not_contact: contact.isSilenced };
      await push(contact, "contact.import", { import_id: crypto.randomUUID(), contacts: [row] });
      Object.assign(contact, { isPersonal: true });
    },
  ],

  "is ticked": [3, (scene) => tick(scene, true)],
  "is ticked on a phone whose clock is fast": [1, (scene) => tick(scene, true, { age_ms: -9e7 })],
  "is unticked": [4, (scene) => tick(scene, false)],
  "was ticked yesterday, on a phone that syncs only now": [
    4,
    (scene) => tick(scene, true, { device: crypto.randomUUID(), seq: 1, age_ms: 9e7 }, true),
  ],

  "has a contact's e-mail and number corrected": [
    3,
    async (scene) => {
      const contact = ownContact(scene);
      if (!contact) return;
      contact.email = scene.random.pick(scene.home.emails);
      contact.phone = scene.random.pick(scene.home.phones);
      const changes = { contact_email: contact.email, contact_phone_number: contact.phone };
      await push(contact, "contact.edit", { id: contact.id, changes, consents: [] });
    },
  ],

  "is marked do not contact": [
    1,
    async (scene) => {
      const contact = ownContact(scene);
      if (!contact) return;
      const contacts = contact.person.api.from("supporter_contacts");
      await contacts.update({ do_not_contact: true }).eq("id", contact.id).throwOnError();
      contact.isSilenced = true;
    },
  ],

  "has a contact deleted": [
    1,
    async (scene) => {
      const contact = ownContact(scene);
      if (!contact) return;
      await push(contact, "contact.delete", { id: contact.id });
      Object.assign(contact, { isSilenced: true, isArchived: true });
      if (contact.isPersonal) remove(scene, [contact]);
    },
  ],

  "has two records linked": [
    2,
    async ({ home, random, cast }) => {
      const [one_id, other_id] = [0, 1].map(() => random.maybePick(home.records)?.id);
      if (one_id) await rpc(cast.staff, "link_records", { one_id, other_id });
    },
  ],

  "is erased": [
    0.5,
    async (scene) => {
      const { emails, phones, records } = scene.home;
      await rpc(scene.cast.staff, "erase_person", { addresses: [...emails, ...phones] });
      scene.home.hasLostMail = true;
      remove(
        scene,
        records.filter(({ kind }) => kind !== "account"),
        ({ on }) => !on,
      );
    },
  ],

  "has two contacts merged": [
    2,
    async (scene) => {
      const kept = ownContact(scene);
      const isFit = (other) => other !== kept && other.person === kept.person && !other.isArchived;
      const merged = kept && pick(scene, "contact", isFit);
      if (!merged) return;
      await rpc(scene.cast.staff, "merge_contacts", { kept_id: kept.id, merged_id: merged.id });
      for (const said of scene.home.history) if (said.on === merged) said.on = kept;
      kept.isSilenced ||= merged.isSilenced;
      kept.isPersonal &&= merged.isPersonal;
      remove(scene, [merged]);
    },
  ],
};

/** Gives the boxes as they were saved. One that stays off is a no again, if something has lifted the last. */
async function savePreferences(scene: Scene, account, change) {
  const { person } = account;
  const { email_bounces: _, ...shown } = await rpc(person, "get_message_preferences");
  const chosen = { ...shown, ...change(shown) };
  const wordings = { email_wording: WORDING, text_wording: WORDING };
  await rpc(person, "set_message_preferences", { ...chosen, ...wordings });
  const stayingOff = [
    !(chosen.email_updates || account.isVerified) && account.email,
    !chosen.text_updates && account.phone,
  ].filter((address) => {
    const { history } = scene.home;
    const last = history.findLast((said) => said.on === account && said.address === address);
    return last?.what === "no" && !hasOptedOut(history, address);
  });
  say(scene, stayingOff, { what: "no", by: "unproven" });
  return chosen;
}
