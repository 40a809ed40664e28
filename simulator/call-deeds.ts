import { CALL_RESULTS, type PhoneCall } from "#domain/calls/call.ts";
import { type CallOrigin, seenOf } from "#domain/calls/seen-call.ts";
import type { Script } from "#domain/doors/script.ts";
import { NO_TALK } from "#domain/doors/talk-fields.ts";
import { keepStopReply, recordCall, undoCall } from "#domain/mutations/record-call.ts";
import type { Intent } from "#domain/sync/records.ts";
import { BEGINNING } from "./clock.ts";
import type { Random } from "./random.ts";

/** A line of a sheet, or a number at a door. */
export type Target = Pick<PhoneCall, "line_id" | "turf_door_id" | "number"> & {
  origin: CallOrigin;
  people: Array<{ id: string; name: string }>;
};

type CallScreen = { random: Random; target?: Target; own?: PhoneCall; script?: Script };

type Doing = (screen: CallScreen) => Intent | undefined;

const record: Doing = ({ random, target, script }) => {
  if (!target) return;
  const result = random.pick(["no_answer", "canvassed", random.pick(CALL_RESULTS)] as const);
  const isTalk = result === "canvassed";
  const fields = {
    ...NO_TALK,
    ...(isTalk && script && { script_id: script.id, answers: [random.between(0, 2)] }),
    follow_ups: isTalk && random.chance(0.5) ? ["yard_sign" as const] : [],
    result,
    record_id: isTalk || random.chance(0.4) ? random.pick(target.people).id : null,
    call_back_at: result === "call_back" ? new Date(BEGINNING).toISOString() : null,
    note: null,
  };
  const seen = seenOf(target, fields, script);
  return recordCall.intent({ ...target, ...fields, id: random.uuid(), seen }, target.number);
};

const stop: Doing = ({ random, target }) => {
  const phone_proof = target && "door_id" in target.origin && target.origin.phone_proof;
  if (!phone_proof) return;
  const { number } = target;
  return keepStopReply.intent({ id: random.uuid(), number, phone_proof }, number);
};

/** Every mutation about calls, with how often a volunteer makes it. */
export const CALL_DEEDS: Record<string, [weight: number, doing: Doing]> = {
  "call.record": [4, record],
  "call.stop": [0.2, stop],
  "call.undo": [1, ({ own }) => own && undoCall.intent({ id: own.id }, own.number)],
};
