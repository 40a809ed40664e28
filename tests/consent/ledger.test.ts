import { beforeAll, describe, expect, test } from "vitest";
import { standingsToShow } from "#domain/consent/standing.ts";
import { queryAs } from "../support/as-person.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { optOut, standingOf } from "../support/consent.ts";
import {
  apiClient,
  deleteAccount,
  newStaffMember,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";
import { signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;
let volunteer;
let lastNumber = 3195557000;

beforeAll(async () => {
  campaign = await sharedCampaign();
  volunteer = await newVerifiedSupporter();
});

const newNumber = () => String(++lastNumber);

const standing = (address: string, channel?: string) => standingOf(campaign, address, channel);

const rowsFor = (address: string) =>
  campaign.query("select * from private.consent_ledger where address = $1 order by id", [address]);

function say(address: string, granted: boolean, by: string, channel = "email") {
  const statement = "select private.record_consent($1, $2, $3, $4, 'Words', 'A test')";
  return campaign.query(statement, [address, channel, granted, by]);
}

function tick(address: string) {
  const [channel, field] = address.includes("@")
    ? ["email", "contact_email"]
    : ["text", "contact_phone_number"];
  const consents = [{ channel, address, granted: true, wording: "Yes" }];
  return volunteer.addContact({ [field]: address, consents });
}

async function subscribe(email: string) {
  const id = crypto.randomUUID();
  const visitor = await apiClient(campaign);
  await visitor.from("subscriptions").insert({ id, email, email_consent: "Yes" }).throwOnError();
  return id;
}

function prefer(member, choices) {
  const wordings = { email_wording: "E-mail me", text_wording: "Text me" };
  const boxes = { email_updates: false, text_updates: false, ...choices };
  return rpc(member, "set_message_preferences", { ...boxes, ...wordings });
}

describe("what lifts a no", () => {
  const YESES = {
    tick,
    form: subscribe,
    staff: (address) => say(address, true, "staff"),
    proven: (address) => say(address, true, "proven"),
  };

  test.for([
    ["proven", ["proven"]],
    ["unproven", ["form", "proven"]],
    ["staff", ["proven"]],
    ["provider", ["proven"]],
  ])("that is %s: %s", async ([by, expected]) => {
    const lifting = [];
    for (const [name, agree] of Object.entries(YESES)) {
      const address = newAddress();
      await say(address, false, by);
      await agree(address);
      if ((await standing(address)) !== "opted_out") lifting.push(name);
    }
    expect(lifting).toEqual(expected);
  });

  test("a weaker no after a proven one does not let a form lift it", async () => {
    const address = newAddress();
    await optOut(campaign, address);
    await say(address, false, "unproven");
    await subscribe(address);
    expect(await standing(address)).toBe("opted_out");
  });
});

test("an unverified member who turns e-mail off is not mailed on their form's word, until they turn it on", async () => {
  const member = await signUpWith({ email_consent: "Yes" });
  const { email } = member.credentials;
  await subscribe(email);

  await prefer(member, { email_updates: false });
  expect(await standing(email)).toBe("opted_out");
  await prefer(member, { email_updates: true });
  expect(await standing(email)).toBe("agreed");
});

test("an unverified account cannot lift someone else's no", async () => {
  const phone = newNumber();
  await say(phone, false, "unproven", "text");
  await signUpWith({ phone, sms_consent: "Yes" });
  expect(await standing(phone)).toBe("opted_out");
});

test("texts that were turned off stay off after a volunteer's tick, whatever number the field held", async () => {
  const [member, phone, stranger] = [await newVerifiedSupporter(), newNumber(), newNumber()];
  await prefer(member, { text_updates: true, phone });
  await prefer(member, { text_updates: false, phone: stranger });
  await tick(phone);
  expect([await standing(phone), await standing(stranger)]).toEqual(["opted_out", "not_asked"]);
});

test("a void yes opts nobody out, and lifts nothing any longer", async () => {
  const [typo, refuser] = [newAddress(), newAddress()];
  await say(refuser, false, "unproven");
  for (const address of [typo, refuser]) {
    const statement = "select private.void_consent($1, 'A mistake', 'A test')";
    await campaign.query(statement, [await subscribe(address)]);
  }
  expect([await standing(typo), await standing(refuser)]).toEqual(["not_asked", "opted_out"]);
});

test("texts and calls stand apart, and only a refusal of calls is shown", async () => {
  const [stopped, uncalled] = [newNumber(), newNumber()];
  await optOut(campaign, stopped);
  await tick(uncalled);
  await say(uncalled, false, "staff", "call");
  const shown = async (phone) =>
    standingsToShow({ text: await standing(phone), call: await standing(phone, "call") });

  expect(await shown(stopped)).toEqual([{ channel: "text", standing: "opted_out" }]);
  expect(await shown(uncalled)).toEqual([
    { channel: "text", standing: "agreed" },
    { channel: "call", standing: "opted_out" },
  ]);
});

test("a yes for a number that cannot be texted is not its neighbor's, nor the other way round", async () => {
  const [one, other] = [newNumber(), newNumber()];
  await tick(`+${one}`);
  await tick(other);
  expect([await standing(one), await standing(`+${other}`)]).toEqual(["not_asked", "not_asked"]);
});

describe("the ledger is only added to", () => {
  test.for([
    "update private.consent_ledger set answer = 'void' where address = $1",
    "update private.consent_ledger set given_at = 'epoch' where address = $1",
    "delete from private.consent_ledger where address = $1 and answer = 'yes'",
    "delete from private.consent_ledger where address = $1 and answer = 'no'",
  ])("even by the database's owner: %s", async (statement) => {
    const address = newAddress();
    await subscribe(address);
    await optOut(campaign, address);
    await expect(campaign.query(statement, [address])).rejects.toThrow("only added to");
  });

  test("and a supporter neither speaks for the person nor reads what they said", async () => {
    const address = newAddress();
    const contact = await tick(address);
    await campaign.query(
      "select private.record_consent($1, 'email', false, 'staff', 'Words', 'A test', $2)",
      [address, contact],
    );
    const forge = queryAs(
      volunteer,
      `insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, record_id, contact_id)
      values ($1, 'email', 'yes', 'proven', 'Yes', 'Here', $2, $2)`,
      [address, contact],
    );

    await expect(forge).rejects.toThrow("row-level security");
    const seen = "select said_by from private.consent_ledger where address = $1";
    expect(await queryAs(volunteer, seen, [address])).toEqual([{ said_by: "volunteer" }]);
  });
});

describe("an opt-out is all that outlives", () => {
  const BARE = { answer: "no", wording: "Opted out", record_id: null, recorded_by: null };

  test("a deleted account", async () => {
    const [member, phone] = [await newVerifiedSupporter(), newNumber()];
    await prefer(member, { email_updates: true, text_updates: true, phone });
    await prefer(member, { email_updates: true });
    expect((await rpc(member, "export_my_data")).consents).toMatchObject([
      { channel: "email", granted: true, wording: "E-mail me", given_where: "My Account" },
      { channel: "text", granted: true, address: phone },
      { channel: "text", granted: false },
    ]);
    await deleteAccount(member).throwOnError();

    expect(await rowsFor(member.credentials.email)).toEqual([]);
    expect(await rowsFor(phone)).toMatchObject([{ ...BARE, said_by: "unproven" }]);
    await tick(phone);
    expect(await standing(phone)).toBe("opted_out");
  });

  test("an erasure, however often", async () => {
    const [staff, address] = [await newStaffMember(), newAddress()];
    await tick(address);
    await subscribe(address);
    await optOut(campaign, address);
    for (const _ of [1, 2]) await rpc(staff, "erase_person", { addresses: [address] });

    expect(await rowsFor(address)).toMatchObject([{ ...BARE, said_by: "proven" }]);
  });
});
