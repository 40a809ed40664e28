import { beforeAll, describe, expect, test } from "vitest";
import { callAsVisitor } from "#backend/visitor-calls.ts";
import { boothWording } from "#campaign/booth-wording.ts";
import { scannedSignUp, signUpPath } from "#domain/booth/scanned-sign-up.ts";
import { checkSignUp } from "#domain/booth/sign-up-form.ts";
import { emptyContactForm } from "#domain/contacts/contact-form.ts";
import { contactSource } from "#domain/events/event.ts";
import { ORIGIN, sharedCampaign } from "../support/campaign.ts";
import { optOut, standingOf } from "../support/consent.ts";
import {
  apiClient,
  deactivate,
  eventInput,
  newStaffMember,
  newSupporter,
} from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

const { es } = boothWording;
const THANKS = { status: "done", value: { success: true } };

let campaign;

beforeAll(async () => {
  campaign = await sharedCampaign();
});

/** A volunteer at an event, and what the page behind their QR code sends. */
async function newBooth({ isEventSynced = true } = {}) {
  const volunteer = await newSupporter();
  const [{ id: precinct_id }] = await campaign.query("select id from public.precincts limit 1");
  const event = eventInput({ precinct_id });
  if (isEventSynced) await volunteer.attempt("event.create", event);
  const [{ referral_code }] = await volunteer.pulled("activists");
  const link = new URL(signUpPath(event.id, referral_code), ORIGIN).searchParams;

  function signUp(typed = {}) {
    const id = crypto.randomUUID();
    const form = {
      ...emptyContactForm,
      contact_name: "Ana Ruiz",
      contact_email: `${id}@example.com`,
    };
    const { value } = checkSignUp({ ...form, ...typed }, es.problems);
    return { id, ...scannedSignUp(link, value, es.consent) };
  }
  return { volunteer, event, signUp };
}

const send = (body) => callAsVisitor(campaign.server, "/functions/v1/booth-sign-up", body);

const stored = ({ id }) =>
  campaign.query("select * from public.supporter_contacts where id = $1", [id]);

async function mayWriteTo(address) {
  return (await standingOf(campaign, address)) === "agreed";
}

describe("a sign-up from someone's own phone", () => {
  test("reaches the volunteer's phone as the campaign's contact, at the event", async () => {
    const { volunteer, event, signUp } = await newBooth();
    expect(await send(signUp({ address: "12 Oak St, Spencer" }))).toEqual(THANKS);

    expect(await volunteer.pulled("supporter_contacts")).toMatchObject([
      {
        contact_name: "Ana Ruiz",
        address: "12 Oak St, Spencer",
        event_id: event.id,
        source: contactSource(event),
        is_personal: false,
        email_consent: false,
      },
    ]);
  });

  test("keeps the wording that was shown, and consent for the ticked box alone", async () => {
    const { signUp } = await newBooth();
    const sent = signUp({ contact_phone_number: "712-555-0177", email_consent: true });
    await send(sent);

    const consents = "select * from public.contact_consents where contact_id = $1";
    expect(await campaign.query(consents, [sent.id])).toMatchObject([
      {
        channel: "email",
        wording: es.consent.email,
        given_where: "QR code at Clay County Fair",
        recorded_by: null,
      },
    ]);
    expect(await mayWriteTo(sent.contact_email)).toBe(true);
    expect(await mayWriteTo("712-555-0177")).toBe(false);
  });

  test("is credited to an event that reaches the server after it", async () => {
    const { volunteer, event, signUp } = await newBooth({ isEventSynced: false });
    const sent = signUp();
    await send(sent);
    expect(await stored(sent)).toMatchObject([{ event_id: null, source: "QR code" }]);

    expect(await volunteer.attempt("event.create", event)).toBe("applied");
    expect(await stored(sent)).toMatchObject([
      { event_id: event.id, precinct_id: event.precinct_id, source: contactSource(event) },
    ]);
  });

  test("keeps that credit through a merge, unless the other contact has an event", async () => {
    const { volunteer, event, signUp } = await newBooth({ isEventSynced: false });
    const [staff, earlier] = [await newStaffMember(), eventInput()];
    await volunteer.attempt("event.create", earlier);
    for (const event_id of [null, earlier.id]) {
      const sent = signUp();
      await send(sent);
      const kept_id = await volunteer.addContact({
        contact_name: event_id ? "Bo" : "Ada",
        event_id,
      });
      await rpc(staff, "merge_contacts", { kept_id, merged_id: sent.id, taken: [] });
    }

    await volunteer.attempt("event.create", event);
    expect(await volunteer.storedContacts()).toMatchObject([
      { event_id: event.id },
      { event_id: earlier.id },
    ]);
  });

  test("goes to staff when the link was cut short, or its volunteer is deactivated", async () => {
    const { volunteer, event, signUp } = await newBooth();
    const cutShort = { ...signUp(), event_id: event.id.slice(0, 9), ref: null };
    const late = signUp();
    await send(cutShort);
    await deactivate(await newStaffMember(), volunteer).throwOnError();
    await send(late);

    expect(await stored(cutShort)).toMatchObject([{ supporter_id: null, event_id: null }]);
    expect(await stored(late)).toMatchObject([{ supporter_id: null, event_id: event.id }]);
  });

  test("is stored once after a double tap, and its id cannot be used to change it", async () => {
    const sent = (await newBooth()).signUp();
    expect(await Promise.all([send(sent), send(sent)])).toEqual([THANKS, THANKS]);
    expect(await send({ ...sent, contact_name: "Bo", email_consent: "Yes" })).toEqual(THANKS);

    expect(await stored(sent)).toMatchObject([{ contact_name: "Ana Ruiz" }]);
    expect(await mayWriteTo(sent.contact_email)).toBe(false);
  });

  test("gets the same answer for a known or opted-out address, and lifts no opt-out", async () => {
    const { volunteer, signUp } = await newBooth();
    const [known, optedOut] = [signUp(), signUp({ email_consent: true })];
    await volunteer.addContact({ contact_email: known.contact_email });
    await optOut(campaign, optedOut.contact_email);

    expect([await send(known), await send(optedOut)]).toEqual([THANKS, THANKS]);
    expect(await standingOf(campaign, optedOut.contact_email)).toBe("opted_out");
  });
});

describe("its guards", () => {
  test("thank a bot and store nothing", async () => {
    const sent = { ...(await newBooth()).signUp(), website: "spam.example" };
    expect(await send(sent)).toEqual(THANKS);
    expect(await stored(sent)).toEqual([]);
  });

  test("refuse what the form would, and name the cause", async () => {
    const sent = (await newBooth()).signUp();
    const faults = [
      [{ contact_name: " " }, /name/],
      [{ contact_name: "a".repeat(121) }, /too long/],
      [{ contact_email: "ana@" }, /e-mail/],
      [{ contact_email: null }, /Add an e-mail, a phone number or an address/],
      [{ text_consent: "Yes" }, /Add the number to text/],
      [{ address: "a".repeat(20_000) }, /larger than 16 kB/],
    ];
    for (const [fault, words] of faults) {
      expect(await send({ ...sent, ...fault })).toMatchObject({
        status: "refused",
        message: expect.stringMatching(words),
      });
    }
    expect(await stored(sent)).toEqual([]);
  });

  async function useUp(limit, subject = "%") {
    await campaign.query(
      `select public.count_use(name, subject, 1000, 600)
       from (select name, subject from private.rate_limits where name = $1 and subject like $2) as used,
         generate_series(1, 999)`,
      [limit, subject],
    );
  }

  test("refuse a network's 1,001st in ten minutes", async ({ onTestFinished }) => {
    const { signUp } = await newBooth();
    await send(signUp());
    onTestFinished(() =>
      campaign.query("delete from private.rate_limits where name = 'booth-sign-up'"),
    );
    await useUp("booth-sign-up");

    const sent = signUp();
    expect(await send(sent)).toMatchObject({ status: "refused", code: "rate_limited" });
    expect(await stored(sent)).toEqual([]);
  });

  test("give staff a volunteer's 1,001st of the day", async () => {
    const { volunteer, signUp } = await newBooth();
    await send(signUp());
    await useUp("booth-volunteer", volunteer.id);

    const sent = signUp();
    await send(sent);
    expect(await stored(sent)).toMatchObject([{ supporter_id: null }]);
  });

  test("cannot be stepped round through the database's API", async () => {
    const { volunteer, signUp } = await newBooth();
    const sent = signUp();
    for (const api of [await apiClient(campaign), volunteer.api]) {
      expect((await api.rpc("add_booth_sign_up", { sign_up: sent })).error).not.toBeNull();
    }
    expect(await stored(sent)).toEqual([]);

    const contact_id = await volunteer.addContact();
    const consent = {
      contact_id,
      channel: "email",
      address: "pat@example.com",
      granted: true,
      wording: "Yes",
      given_at: new Date(),
      given_where: "Fair",
    };
    const record = (row) => volunteer.api.from("contact_consents").insert(row);
    expect((await record({ ...consent, is_self_given: true })).error?.code).toBe("42501");
    expect((await record(consent)).error).toBeNull();
  });
});
