import type { Contact } from "#domain/contacts/contact.ts";
import type { TurfDoor } from "#domain/doors/door.ts";
import type { Script } from "#domain/doors/script.ts";
import { NOT_HOME, RESULTS, type Visit } from "#domain/doors/visit.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { addContact, metAt } from "#domain/mutations/add-contact.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { applyToCaptain } from "#domain/mutations/apply-to-captain.ts";
import { attemptQuiz } from "#domain/mutations/attempt-quiz.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { editContact } from "#domain/mutations/edit-contact.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { editPrecinct } from "#domain/mutations/edit-precinct.ts";
import { importPart, importRemovals } from "#domain/mutations/import-contacts.ts";
import { linkContact } from "#domain/mutations/link-contact.ts";
import { pinAt } from "#domain/mutations/pin-door.ts";
import { reachContact } from "#domain/mutations/reach-contact.ts";
import { recordExport } from "#domain/mutations/record-export.ts";
import { recordFriendSupport } from "#domain/mutations/record-friend-support.ts";
import { visitTo } from "#domain/mutations/record-visit.ts";
import { removeDoor } from "#domain/mutations/remove-door.ts";
import { invitations, reminders } from "#domain/mutations/send-invitations.ts";
import { statusChanges } from "#domain/mutations/set-contact-status.ts";
import { setHomePrecinct } from "#domain/mutations/set-home-precinct.ts";
import { shareContact } from "#domain/mutations/share-contact.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
import { signUpAt } from "#domain/mutations/sign-up-at-door.ts";
import { undoContact } from "#domain/mutations/undo-contact.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { emptyApplicationForm } from "#domain/precincts/captain-application.ts";
import type { Quiz } from "#domain/quizzes/quiz.ts";
import type { Intent } from "#domain/sync/records.ts";
import { PRECINCTS, TOWN } from "./cast.ts";
import type { Random } from "./random.ts";

/** What a volunteer has on screen to act on: one of each, where the phone holds any. */
export type Screen = {
  random: Random;
  person: string;
  today: string;
  contact?: Contact;
  own?: Contact;
  /** One of their own whom they have confirmed, and one who has the name of a voter on their turf. */
  friend?: Contact;
  namesake?: { contact: Contact; door: TurfDoor; voter: string };
  /** Those met in one precinct, and those of one import. */
  neighbors: Contact[];
  imported: Contact[];
  event?: CampaignEvent;
  door?: TurfDoor;
  added?: TurfDoor;
  script?: Script;
  visit?: Visit;
  quiz?: Quiz;
};

/** A flawed one is what an app with laxer rules than the server's would queue. */
export type Deed = Intent & { isFlawed?: true };

type Doing = (screen: Screen) => Deed | null | undefined;

type NewContact = Parameters<typeof addContact.intent>[0];

const SUBJECT = "Sample";

const words = (random: Random) => `X${random.hex(8)} Sample`;
const pin = (random: Random) => ({ longitude: -95 - random.next(), latitude: 42 + random.next() });
const agreed = (address: string) => [
  { channel: "email" as const, address, granted: true, wording: "Yes" },
];

export const emailOf = (id: string) => `${id}@example.com`;

const LANDLINES = ["515-555-0100", "515-555-0101", "515-555-0102"];

/** Each has a name and an e-mail address of their own, but housemates share a landline. */
export function newPerson(random: Random, id: string) {
  return {
    contact_name: words(random),
    contact_email: emailOf(id),
    contact_phone_number: random.chance(0.5) ? random.pick(LANDLINES) : null,
  };
}

export function newContact(random: Random, id: string, event?: CampaignEvent): Intent {
  return addContact.intent(
    {
      ...metAt(event ?? null, id),
      precinct_id: random.pick([...PRECINCTS, null]),
      is_personal: random.chance(0.3),
      is_shared_with_captain: random.chance(0.3),
      ...newPerson(random, id),
      address: null,
      relationship: null,
      notes: null,
      consents: random.chance(0.5) ? agreed(emailOf(id)) : [],
    },
    SUBJECT,
  );
}

const add: Doing = ({ random, event, door }) => {
  const intent = newContact(random, random.uuid(), random.chance(0.5) ? event : undefined);
  const voter = random.maybePick(door?.people ?? []);
  if (voter && random.chance(0.4)) {
    const listed = { contact_name: voter.name, contact_phone_number: null };
    return addContact.intent({ ...(intent.input as NewContact), ...listed }, SUBJECT);
  }
  if (random.chance(0.92)) return intent;
  return { ...intent, input: { ...(intent.input as object), contact_email: "@" }, isFlawed: true };
};

const edit: Doing = ({ random, contact }) => {
  if (!contact) return null;
  const field = random.pick(["contact_name", "relationship", "notes"] as const);
  const { id } = contact;
  const consents = random.chance(0.2) ? agreed(emailOf(id)) : [];
  const change = {
    id,
    changes: { [field]: words(random) },
    seen: { [field]: contact[field] },
    consents,
  };
  const intent = editContact.intent(change, SUBJECT);
  if (random.chance(0.92)) return intent;
  return { ...intent, input: { ...change, changes: { contact_email: "@" } }, isFlawed: true };
};

const importSome: Doing = ({ random }) => {
  const ids = Array.from({ length: random.between(1, 4) }, () => random.uuid());
  const people = ids.map((id) => ({ ...newPerson(random, id), address: null, notes: null }));
  const common = { import_id: random.uuid(), is_shared_with_captain: random.chance(0.5) };
  return importPart(common, people, () => ids.shift() as string);
};

const newEvent: Doing = ({ random, today }) => {
  // The form would ask for another year.
  if (today < "2000") return null;
  const dates = { starts_on: today, ends_on: today, phone_today: today };
  const place = { location: words(random), precinct_id: random.pick(PRECINCTS) };
  return createEvent.intent(
    { id: random.uuid(), event_type: "Rally", ...place, ...dates },
    SUBJECT,
  );
};

export const knock: Doing = ({ random, door, script }) => {
  if (!door) return null;
  const voter_id = random.maybePick(door.people)?.id ?? null;
  const result = random.chance(0.5) ? "canvassed" : random.pick(RESULTS);
  const isAsked = script && result === "canvassed";
  const said = isAsked ? { script_id: script.id, answers: [random.between(0, 2)] } : {};
  const fields = { ...NOT_HOME, ...said, voter_id, result, note: words(random) };
  return visitTo(door, fields, random.uuid(), script);
};

/** As the voter of their name, or else as whoever is listed at some door. */
const signUp: Doing = ({ random, namesake, own, door }) => {
  if (namesake) return signUpAt(namesake.door, namesake.voter, namesake.contact.id, SUBJECT);
  if (!own || !door || own.signed_up_as) return null;
  return signUpAt(door, random.maybePick(door.people)?.id ?? null, own.id, SUBJECT);
};

/** Now and then for someone who is not confirmed, which is refused. */
const reportSupport: Doing = ({ random, friend, own }) => {
  const contact = friend ?? (random.chance(0.05) ? own : undefined);
  const support = random.pick([1, 2, 3, 4, 5, null]);
  return contact && recordFriendSupport.intent({ id: contact.id, support }, SUBJECT);
};

function newAddress(random: Random) {
  return { house_number: "1", street: words(random), unit: "", city: TOWN, zip_code: "" };
}

const newDoor: Doing = ({ random, door }) => {
  const place = { turf_id: door?.turf_id ?? null, precinct_id: null, ...pin(random) };
  return addDoor.intent({ id: random.uuid(), ...newAddress(random), ...place }, SUBJECT);
};

const correctDoor: Doing = ({ random, added }) =>
  added &&
  editDoor.intent({ id: added.id, door_id: added.door_id, ...newAddress(random) }, SUBJECT);

const application: Doing = ({ random }) => {
  const answers = { ...emptyApplicationForm, motivation: SUBJECT, experience: SUBJECT };
  return applyToCaptain.intent(
    { ...answers, id: random.uuid(), precinct_id: random.pick(PRECINCTS) },
    SUBJECT,
  );
};

/** Every mutation but those in shift-deeds.ts, with how often a volunteer makes it. */
export const DEEDS: Record<string, [weight: number, doing: Doing]> = {
  "contact.add": [12, add],
  "contact.edit": [12, edit],
  "contact.delete": [2, ({ own }) => own && deleteContact.intent({ id: own.id }, SUBJECT)],
  "contact.undo": [1, ({ own }) => own && undoContact.intent({ id: own.id }, SUBJECT)],
  "contact.share": [
    3,
    ({ own }) =>
      own &&
      shareContact.intent(
        { id: own.id, is_shared_with_captain: !own.is_shared_with_captain },
        SUBJECT,
      ),
  ],
  "contact.profile": [
    2,
    ({ random, own }) => own && profileEdit(own, { notes: own.notes }, { notes: words(random) }),
  ],
  "contact.reach": [
    2,
    ({ random, own }) =>
      own && reachContact.intent({ id: random.uuid(), contact_id: own.id, kind: "call" }, SUBJECT),
  ],
  "contact.link": [
    1,
    ({ random, own }) =>
      own && linkContact.intent({ contact_id: own.id, token: `p${random.hex(32)}` }, SUBJECT),
  ],
  "contact.sign_up": [3, signUp],
  "contact.support": [6, reportSupport],
  "contact.import": [2, importSome],
  "contact.undo_import": [
    1,
    ({ imported }) => importRemovals(imported[0]?.import_id ?? "", imported)[0],
  ],
  "contact.set_status": [
    1,
    ({ random, neighbors }) =>
      statusChanges(
        neighbors,
        neighbors[0]?.precinct_id ?? "",
        random.pick(["imported", "invited"]),
      )[0],
  ],
  "invite.send": [2, ({ random, neighbors }) => invitations(neighbors, null, words(random))[0]],
  "invite.remind": [1, ({ random, neighbors }) => reminders(neighbors, null, words(random))[0]],
  "invite.share": [
    1,
    ({ random, own }) =>
      own &&
      shareContent.intent(
        { contact_id: own.id, issue_id: random.hex(4), message: words(random) },
        SUBJECT,
      ),
  ],
  "export.record": [
    1,
    ({ random }) =>
      recordExport.intent({ precinct_id: random.pick(PRECINCTS), contacts: 1 }, SUBJECT),
  ],
  "captain.apply": [1, application],
  "precinct.edit": [
    1,
    ({ random }) =>
      editPrecinct.intent(
        { precinct_id: random.pick(PRECINCTS), changes: { notes: words(random) } },
        SUBJECT,
      ),
  ],
  "activist.set_precinct": [
    1,
    ({ random, person }) =>
      setHomePrecinct.intent({ user_id: person, precinct_id: random.pick(PRECINCTS) }, SUBJECT),
  ],
  "quiz.attempt": [
    1,
    ({ random, quiz }) =>
      quiz && attemptQuiz(random.uuid(), quiz, [random.pick(["Right", "Wrong"])]),
  ],
  "event.create": [2, newEvent],
  "visit.record": [12, knock],
  "visit.undo": [2, ({ visit }) => visit && undoVisit.intent({ id: visit.id }, SUBJECT)],
  "door.add": [2, newDoor],
  "door.edit": [2, correctDoor],
  "door.remove": [1, ({ added }) => added && removeDoor.intent({ id: added.id }, SUBJECT)],
  "door.pin": [1, ({ random, door }) => door && pinAt(door, pin(random))],
};

/** What needs the tables that the old release lacks. */
export const NOT_IN_OLD_RELEASE = ["captain.apply", "activist.set_precinct", "door.add"];
