import { consentWording } from "#campaign/consent-wording.ts";
import { APPLICATION_FIELDS } from "#domain/precincts/captain-application.ts";
import { eventInput } from "../../support/people.ts";
import type { World } from "./world.ts";

/**
 * An input with every field filled, which the server applies for the captain. The lists name the
 * fields, by the start of their path, in which the server rightly differs from the app's schema.
 */
export type Sound = { input: object; serverAsksMore?: string[]; serverAsksLess?: string[] };

const id = () => crypto.randomUUID();

export const CONTACT = {
  contact_name: "Pat Lee",
  contact_email: "lee@example.com",
  contact_phone_number: "712-555-0135",
  address: "2 Main St",
  notes: "Wants a sign",
};

export const PLACE = { city: "Ames", state: "IA", zip_code: "50010" };

export const CONSENT = {
  channel: "email",
  address: CONTACT.contact_email,
  granted: true,
  wording: consentWording.email,
};

export const ANSWERS = Object.fromEntries(APPLICATION_FIELDS.map((field) => [field, "Some words"]));

/** The precinct is picked from a list, and Postgres reads a date with white space around it. */
export const EVENT_DIFFERENCES = {
  serverAsksMore: ["precinct_id"],
  serverAsksLess: ["starts_on", "ends_on", "phone_today"],
};

const ADDRESS = { house_number: "7", street: "Ash St", unit: "2", city: "Ames", zip_code: "50010" };

const PIN = { longitude: -95.1, latitude: 43.1 };

// The app takes a consent's address from the contact, and its wording from the campaign.
const FILLED_IN = ["consents.0.address", "consents.0.wording"];

export function soundMutations(world: World): Record<string, Sound> {
  const { contactId, door, precinctId: precinct_id } = world;
  const listed = { precinct_id, contact_ids: [contactId] };
  const onRoster = { shift_id: world.shiftIds[0] };
  return {
    "activist.set_precinct": { input: { user_id: world.captain.id, precinct_id } },
    "call.record": {
      input: {
        ...world.call,
        ...{ id: id(), record_id: world.line.people[0].id, result: "canvassed", support: 2 },
        ...{ follow_ups: ["yard_sign"], script_id: world.script.id, answers: [0], note: "Kind" },
      },
      // It holds the answers to their script, and the number to its line.
      serverAsksMore: ["script_id", "answers", "line_id", "number"],
    },
    "call.stop": { input: world.stopReply, serverAsksMore: ["number", "phone_proof"] },
    "call.undo": { input: { id: world.call.id } },
    "captain.apply": { input: { id: id(), precinct_id: world.otherPrecinctId, ...ANSWERS } },
    "contact.add": {
      input: {
        ...{ id: id(), event_id: id(), precinct_id, source: "Quick capture", helper_name: "Sam" },
        ...{ is_personal: true, is_shared_with_captain: true, do_not_contact: true },
        ...{ ...CONTACT, ...PLACE, relationship: "Friend", consents: [CONSENT] },
      },
      serverAsksMore: [...FILLED_IN, "source"],
    },
    "contact.delete": { input: { id: contactId } },
    "contact.edit": {
      input: {
        id: contactId,
        changes: { ...CONTACT, relationship: "Friend" },
        seen: { address: "1 Main St" },
        consents: [CONSENT],
      },
      serverAsksMore: FILLED_IN,
    },
    "contact.import": {
      input: {
        import_id: id(),
        is_shared_with_captain: true,
        contacts: [{ id: id(), ...CONTACT, ...PLACE, do_not_contact: true }],
      },
    },
    "contact.link": { input: { contact_id: contactId, token: `p${"0".repeat(32)}` } },
    "contact.profile": {
      input: {
        id: contactId,
        changes: {
          ...{ engagement_level: "high", preferred_contact_method: "text", do_not_contact: true },
          ...{ notes: "A note", interest_economy: true, stance_economy: "Prices" },
        },
        seen: { engagement_level: "medium" },
      },
    },
    "contact.reach": { input: { id: id(), contact_id: contactId, kind: "call" } },
    "contact.set_status": { input: { ...listed, status: "invited" } },
    "contact.share": { input: { id: contactId, is_shared_with_captain: true } },
    "contact.sign_up": {
      input: {
        ...{ id: contactId, turf_door_id: door.id, turf_id: door.turf_id, door_id: door.door_id },
        ...{ voter_id: door.people[0].id, seen: { door: ADDRESS, voter: "Ada Sample" } },
      },
    },
    "contact.support": { input: { id: world.invitedId, support: 2 } },
    "contact.undo": { input: { id: contactId } },
    "contact.undo_import": { input: { import_id: id(), contact_ids: [contactId] } },
    "door.add": {
      input: {
        ...{ id: id(), turf_id: door.turf_id, precinct_id, ...PIN },
        ...ADDRESS,
      },
      // A pin has both numbers, or neither.
      serverAsksMore: ["latitude"],
    },
    "door.edit": { input: { id: world.addedDoorId, door_id: world.addedDoorId, ...ADDRESS } },
    "door.pin": {
      input: { turf_door_id: door.id, door_id: door.door_id, seen: { door: ADDRESS }, ...PIN },
    },
    "door.remove": { input: { id: world.addedDoorId } },
    "errand.finish": {
      input: { route_id: world.stop.route_id, stop_ids: [world.stop.id] },
      // The stops are for the phone's own screen.
      serverAsksLess: ["stop_ids"],
    },
    "errand.record": {
      input: { ...world.errand, id: id(), result: "could_not", reason: "other", note: "A dog" },
      // It goes with Could not, and only with that.
      serverAsksMore: ["reason", "result"],
    },
    "errand.undo": {
      input: { id: world.errand.id, stop_id: world.stop.id },
      serverAsksLess: ["stop_id"],
    },
    "event.create": {
      input: eventInput({ precinct_id, phone_today: "2020-01-01" }),
      ...EVENT_DIFFERENCES,
    },
    "export.record": { input: { precinct_id, contacts: 3 } },
    "invite.remind": { input: { ...listed, contact_ids: [world.invitedId], message: "Come" } },
    "invite.send": { input: { ...listed, message: "Come" } },
    "invite.share": {
      input: { contact_id: contactId, issue_id: "energy", message: "Look" },
      // It is one of the campaign's own.
      serverAsksMore: ["issue_id"],
    },
    "precinct.edit": {
      input: {
        precinct_id,
        changes: { priority_level: "high", notes: "Start east" },
        seen_notes: null,
      },
    },
    "quiz.attempt": {
      input: {
        id: id(),
        quiz_id: world.quizId,
        edition: world.edition,
        answers: ["Right"],
        score: 1,
      },
      // It works the score out for itself.
      serverAsksLess: ["score"],
    },
    "roster.book": {
      input: {
        ...onRoster,
        id: world.rsvp.id,
        booking_id: id(),
        next_shift_id: world.shiftIds[1],
        is_booked: true,
        seen: [],
      },
    },
    "roster.mark": {
      input: {
        ...onRoster,
        rsvp_ids: [world.rsvp.id],
        mark_id: id(),
        attendance: "attended",
        seen: [],
      },
    },
    "roster.namesakes": {
      input: {
        ...onRoster,
        id: world.rsvp.id,
        other_id: world.walkIn.id,
        is_same: false,
        seen: [],
      },
    },
    "roster.rename": { input: { ...onRoster, id: world.walkIn.id, contact_name: "Walker Inn" } },
    "roster.unmark": { input: { ...onRoster, rsvp_ids: [world.rsvp.id], mark_ids: [id()] } },
    "roster.walk_in": {
      input: {
        ...{
          ...onRoster,
          id: id(),
          contact_name: "Walker Inn",
          same_as: id(),
          other_than: [world.rsvp.id],
          seen: [],
        },
        ...{ contact_email: CONTACT.contact_email, email_wording: consentWording.email },
        ...{
          contact_phone_number: CONTACT.contact_phone_number,
          text_wording: consentWording.text,
        },
      },
      // The app takes the wording from the campaign.
      serverAsksMore: ["email_wording", "text_wording"],
    },
    "shift.confirm": {
      input: { id: id(), shift_id: world.shiftIds[0], starts_at: "2030-01-05T16:00:00.000Z" },
      serverAsksLess: ["starts_at"],
    },
    "shift.join": { input: { id: id(), shift_id: world.shiftIds[1], is_again: false } },
    "shift.leave": { input: { id: id(), shift_id: world.shiftIds[0] } },
    "visit.record": {
      input: {
        ...{ id: id(), turf_door_id: door.id, turf_id: door.turf_id, door_id: door.door_id },
        ...{ voter_id: door.people[0].id, result: "canvassed", support: 2, left_literature: true },
        ...{ follow_ups: ["yard_sign"], script_id: world.script.id, answers: [0], note: "A dog" },
        amends: [world.visitId],
        seen: { door: ADDRESS, voter: "Ada Sample", questions: world.script.questions },
      },
      // It holds the answers to their script.
      serverAsksMore: ["script_id", "answers"],
    },
    "visit.undo": { input: { id: world.visitId } },
  };
}
