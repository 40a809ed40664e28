import { z } from "zod";
import { CALL_RESULT_LABELS, callFieldsSchema } from "#domain/calls/call.ts";
import { callDetails, spellNumber } from "#domain/calls/call-target.ts";
import { scriptSchema } from "#domain/doors/script.ts";
import { RESULT_LABELS, visitFieldsSchema } from "#domain/doors/visit.ts";
import { visitDetails } from "#domain/doors/visit-words.ts";
import { describeOutcome, outcomeFieldsSchema } from "#domain/errands/outcome.ts";
import type { WaitingItem } from "./calls.ts";

// An item holds what a phone sent, which the server could not check.

const visitSchema = visitFieldsSchema.extend({
  seen: z.object({ questions: scriptSchema.shape.questions }).optional().catch(undefined),
});

const callSchema = callFieldsSchema.extend({
  number: z.string(),
  call_back_at: z.iso.datetime({ offset: true }).nullable(),
  seen: visitSchema.shape.seen,
});

const valueSchema = z.union([z.string(), z.boolean()]).nullable().catch("unreadable");

const changeSchema = z.object({ changes: z.record(z.string(), valueSchema) });

const ACTIONS: Record<string, string> = {
  "door.pin": "Pin on the map",
  "door.edit": "Address changed",
  "door.remove": "Door removed",
  "contact.delete": "Deleted",
  "contact.undo": "Deleted",
  "contact.undo_import": "Deleted",
  "contact.share": "Sharing changed",
  "contact.reach": "Called or texted",
  "contact.link": "Personal link made",
  "contact.sign_up": "Signed up at a door",
  "contact.support": "Friend's support",
  "contact.set_status": "Status changed",
  "invite.send": "Invited",
  "invite.remind": "Reminded",
  "invite.share": "Issue or quiz shared",
  "roster.mark": "Attendance marked",
  "roster.unmark": "Attendance undone",
  "roster.rename": "Walk-in’s name corrected",
  "roster.namesakes": "Two of one name sorted out",
  "roster.book": "Next shift changed",
};

export const WAITS_FOR: Record<string, string> = {
  turf: "Its door to be cut into turf again",
  assignment: "Its turf to be assigned to them again",
  voter: "The voter to be imported again",
  script: "These questions to be in the script again. The rest counts already",
  callee: "Whoever was called to be on file again with this number",
  review: "Your decision",
  door: "The added door to come back from their other phone",
  confirmation: "Its owner to find this friend on the voter list again",
  contact: "The contact to come back from its owner's phone",
  rsvp: "The sign-up to come back from the phone that made it",
};

const ABOUT: Record<string, string> = {
  contact: "A contact",
  confirmation: "A contact",
  rsvp: "Someone on a shift",
};

export function placeOf({ name, input, address, lacks }: WaitingItem): string {
  const number = name === "call.record" && callSchema.safeParse(input).data?.number;
  return number ? spellNumber(number) : (address ?? ABOUT[lacks] ?? "A door");
}

type Talk = Pick<z.infer<typeof visitSchema>, "answers" | "seen" | "note">;

function linesOf({ answers, seen, note }: Talk, details: string[]): string[] {
  const answered = answers.flatMap((choice, place) => {
    if (choice === null) return [];
    const question = seen?.questions[place];
    return `${question?.text ?? `Question ${place + 1}:`} ${question?.choices[choice] ?? `choice ${choice + 1}`}`;
  });
  return [[...details, note].filter(Boolean).join(" · "), ...answered].filter(Boolean);
}

export function readWaitingWork({ name, input }: WaitingItem): { what: string; lines: string[] } {
  const visit = name === "visit.record" && visitSchema.safeParse(input).data;
  if (visit)
    return { what: RESULT_LABELS[visit.result], lines: linesOf(visit, visitDetails(visit)) };

  const call = name === "call.record" && callSchema.safeParse(input).data;
  if (call) {
    const details = callDetails(call, Intl.DateTimeFormat().resolvedOptions().timeZone, Date.now());
    return { what: `Call: ${CALL_RESULT_LABELS[call.result]}`, lines: linesOf(call, details) };
  }

  const outcome = name === "errand.record" && outcomeFieldsSchema.safeParse(input).data;
  if (outcome) return { what: "Errand", lines: [describeOutcome(outcome)] };

  const changes = Object.entries(changeSchema.safeParse(input).data?.changes ?? {});
  const lines = changes.map(
    ([field, value]) => `${field.replace("contact_", "").replaceAll("_", " ")}: ${value ?? "none"}`,
  );
  return { what: ACTIONS[name] ?? "Changed", lines };
}
