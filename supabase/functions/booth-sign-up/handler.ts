import { scannedSignUpSchema } from "#domain/booth/scanned-sign-up.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { refuseIfTooMany } from "../_shared/rate-limit.ts";
import { refusal } from "../_shared/refusal.ts";

/** A fairground's Wi-Fi, or a carrier's mast, is one address to us. */
const SIGN_UPS = { name: "booth-sign-up", allowed: 1000, windowSeconds: 600 };

const TOO_LATE = "This sign-up can no longer be corrected here. Please tell a volunteer.";

export const boothSignUp = endpoint({
  openTo: "public",
  body: scannedSignUpSchema,
  failure: "The sign-up could not be stored. Please try again.",

  async answer(dependencies, { website, key, ...signUp }, request) {
    const thanks = Response.json({ success: true });
    // Only a bot fills this in, and it is told that all went well.
    if (website) return thanks;

    const tooMany = await refuseIfTooMany(dependencies, SIGN_UPS, request);
    if (tooMany) return tooMany;

    const { database } = dependencies;
    if (!key) {
      await database.rpc("add_booth_sign_up", { sign_up: signUp }).throwOnError();
      return thanks;
    }
    const sign_up = { ...signUp, id: await idOfKey(key) };
    const corrected = await database.rpc("correct_booth_sign_up", { sign_up }).throwOnError();
    return corrected.data ? thanks : refusal(409, "too_late", TOO_LATE);
  },
});
