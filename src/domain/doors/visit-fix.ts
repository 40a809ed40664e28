import type { Checked } from "#domain/forms/form.ts";
import type { TurfDoor } from "./door.ts";
import type { Script } from "./script.ts";
import { isWithSomeoneElse, type Visit, type VisitFields } from "./visit.ts";
import { checkVisitDraft, toVisitForm, type VisitEntry, type VisitForm } from "./visit-form.ts";
import { scriptAskedIn } from "./visit-opening.ts";

export const SOMEONE_ELSE = "someone else";
export const WHOLE_DOOR = "whole door";

export type RefusedVisit = VisitFields & Pick<Visit, "turf_door_id" | "door_id">;

/** A refused visit as it is being put right. `whom` is a voter's id, or one of the two above. */
export type VisitFix = { doorId: string; whom: string; form: VisitForm };

/** At its own door, or at the same address if that has been cut again. */
export function beginFix(visit: RefusedVisit, doors: TurfDoor[], latest: Script | null): VisitFix {
  const door =
    doors.find(({ id }) => id === visit.turf_door_id) ??
    doors.find(({ door_id }) => door_id === visit.door_id);
  return {
    doorId: door?.id ?? visit.turf_door_id,
    whom: visit.voter_id ?? (isWithSomeoneElse(visit) ? SOMEONE_ELSE : WHOLE_DOOR),
    form: toVisitForm(visit, scriptAskedIn(visit, latest) ?? null),
  };
}

export function entryOf(visit: RefusedVisit, fix: VisitFix, latest: Script | null): VisitEntry {
  const { whom, form } = fix;
  const voterId = whom === SOMEONE_ELSE || whom === WHOLE_DOOR ? null : whom;
  const isSamePerson = voterId === visit.voter_id && fix.doorId === visit.turf_door_id;
  const seen = {
    voterId,
    isUnlisted: whom === SOMEONE_ELSE,
    script: visit.script_id ? (scriptAskedIn(visit, latest) ?? null) : latest,
    amends: (isSamePerson && visit.amends) || [],
  };
  return { seen, form };
}

/** Answers to a script that the phone lacks cannot be shown, and go as they were given. */
export function checkFix(visit: RefusedVisit, entry: VisitEntry): Checked<VisitFields, VisitForm> {
  const checked = checkVisitDraft(entry);
  if (!checked.ok || entry.seen.script || checked.value.result !== "canvassed") return checked;
  const { script_id, answers } = visit;
  return { ok: true, value: { ...checked.value, script_id, answers } };
}
