import { addressSchema } from "#domain/geo/address-lookup.ts";
import { type MailOnly, readAddress } from "#domain/geo/address-text.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { geocode } from "../_shared/geocoder.ts";
import { refuseIfTooMany } from "../_shared/rate-limit.ts";
import { refusal } from "../_shared/refusal.ts";
import { guessFromZipCode, lookUpMatch } from "./lookup.ts";

/** A hall of 300 on one Wi-Fi can each try three times. */
const LOOKUPS = { name: "geocode-address", allowed: 1000, windowSeconds: 600 };

const NOT_FOUND = "Unable to geocode address. Please check the address and try again.";

const GEOCODER_OFF =
  "This site does not look up street addresses. Enter your ZIP code for a guess at your precinct.";

const GEOCODER_FAILED =
  "The address service is not answering. Try again later, or enter your ZIP code for a guess.";

const MAIL_ONLY: Record<MailOnly, string> = {
  po_box:
    "A PO box says where your mail goes, and your precinct depends on where you live. " +
    "Please enter your home's street address.",
  rural_route:
    "A rural route can cross several precincts, so it does not say which is yours. " +
    "Please enter your home's house number and road.",
};

export const geocodeAddress = endpoint({
  openTo: "public",
  body: addressSchema,
  failure: "An error occurred while looking up the address. Please try again.",

  async answer(dependencies, address, request) {
    const tooMany = await refuseIfTooMany(dependencies, LOOKUPS, request);
    if (tooMany) return tooMany;

    const { line, mailOnly, zipCode, state } = readAddress({
      ...address,
      zipCode: address.postal_code,
    });
    if (mailOnly) return refusal(422, mailOnly, MAIL_ONLY[mailOnly]);

    const { database } = dependencies;
    const geocoded = line ? await geocode(dependencies, line, "lookups") : null;
    if (geocoded?.status === "matched") {
      return Response.json(await lookUpMatch(database, geocoded.match));
    }
    if (zipCode) return Response.json(await guessFromZipCode(database, zipCode, state));
    if (!dependencies.settings.geocoder) return refusal(422, "needs_zip_code", GEOCODER_OFF);
    if (geocoded?.status === "failed") return refusal(503, "unavailable", GEOCODER_FAILED);
    return refusal(404, "not_found", NOT_FOUND);
  },
});
