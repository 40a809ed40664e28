import { z } from "zod";
import { helperNameSchema } from "#domain/contacts/contact.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";
import type { HashedPin } from "./pin.ts";

export type BoothMode = "kiosk" | "helper";

/** The id is that of their draft, so that no helper meets another's. */
export type Helper = { id: string; name: string };

type HelperForm = Pick<Helper, "name">;

export function checkHelperForm({ name }: HelperForm): Checked<HelperForm, HelperForm> {
  return check(z.object({ name: helperNameSchema }), { name: tidyLine(name) });
}

export type WrongTries = { count: number; lastAt: number };

/** While one is stored, this device shows the booth and nothing else. */
export type BoothLock = {
  mode: BoothMode;
  /** A copy, since an old event leaves the phone. */
  event: CampaignEvent;
  pin: HashedPin;
  helper?: Helper | undefined;
  /** Counted apart, so that a child at the keypad does not keep the owner's password waiting. */
  wrongPins?: WrongTries;
  wrongPasswords?: WrongTries;
};

const FREE_TRIES = 3;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 300_000;

/** When the next try is allowed. A clock that has been set back must not lock the owner out. */
export function nextTryAt(wrong: WrongTries | undefined, now: number): number {
  if (!wrong || wrong.count < FREE_TRIES || now < wrong.lastAt) return 0;
  return wrong.lastAt + Math.min(FIRST_WAIT_MS * 2 ** (wrong.count - FREE_TRIES), LONGEST_WAIT_MS);
}

export function oneMore(wrong: WrongTries | undefined, now: number): WrongTries {
  return { count: (wrong?.count ?? 0) + 1, lastAt: now };
}
