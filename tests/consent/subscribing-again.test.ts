import { beforeAll, expect, test } from "vitest";
import { optOut, standingOf } from "../support/consent.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { PUBLIC_FORMS } from "../support/public-forms.ts";
import { MAY_EMAIL, visitorOf } from "../support/visitors.ts";

const office = usePostOffice();
let visitor;

beforeAll(() => {
  visitor = visitorOf(office.campaign);
});

const standing = (address) => standingOf(office.campaign, address);

async function unsubscribed(address = newAddress()) {
  await optOut(office.campaign, address);
  return address;
}

async function tokensSent() {
  const links = (await office.dispatch()).map(({ text }) => /subscription=(\S+)/.exec(text));
  return links.flatMap((link) => link?.[1] ?? []);
}

const confirm = (token) =>
  visitor.post("/rest/v1/rpc/subscribe_again", { token, wording: "Yes, again." });

const byForm = (table) => (email) =>
  visitor.post(`/rest/v1/${table}`, { ...PUBLIC_FORMS[table], email, email_consent: MAY_EMAIL });

async function byVolunteer(address, given_on) {
  const consent = { channel: "email", address, granted: true, wording: MAY_EMAIL, given_on };
  await (await office.supporter()).addContact({ contact_email: address, consents: [consent] });
}

test.for([
  ...["subscriptions", "business_card_contacts", "contact_messages", "volunteer_requests"].map(
    (table) => [table, byForm(table)],
  ),
  ["a petition", (email) => visitor.sign(email)],
  ["a sign-up", (email) => visitor.signUp(email)],
  ["a kiosk", (email) => byVolunteer(email, "kiosk")],
  [
    "a booth's QR code",
    (contact_email) =>
      visitor.post("/functions/v1/booth-sign-up", {
        ...{ id: crypto.randomUUID(), contact_name: "Ana", contact_email, address: null },
        ...{ contact_phone_number: null, email_consent: MAY_EMAIL, text_consent: null },
      }),
  ],
])("%s sends a link, and only that lifts the opt-out", async ([, subscribe]) => {
  const address = await unsubscribed();
  await subscribe(address);
  const tokens = await tokensSent();
  expect(tokens).toHaveLength(1);
  expect(await standing(address)).toBe("opted_out");

  expect([await confirm(tokens[0]), await confirm(tokens[0])]).toEqual([
    "subscribed",
    "subscribed",
  ]);
  expect(await standing(address)).toBe("agreed");
  expect(
    await office.campaign.query(
      "select wording from private.consent_ledger where (address, answer, said_by) = ($1, 'yes', 'proven')",
      [address],
    ),
  ).toEqual([{ wording: "Yes, again." }]);
});

test.for(["subscribe", "lead"])("the very same form (%s) sent again counts too", async (form) => {
  const address = newAddress();
  const { key } = await visitor[form](address);
  expect(await tokensSent()).toEqual([]);
  await unsubscribed(address);
  await (form === "lead" ? visitor.lead(address, {}, key) : visitor.subscribe(address, key));
  expect(await tokensSent()).toHaveLength(1);
});

test("a stranger who keeps sending the form sends one e-mail a week, whose link lasts that long", async () => {
  const address = await unsubscribed();
  await Promise.all([1, 2, 3].map(() => visitor.subscribe(address)));
  const [token, ...more] = await tokensSent();
  await visitor.sign(address);
  expect([...more, ...(await tokensSent())]).toEqual([]);

  await office.campaign.query("update private.messages set created_at = now() - interval '8 days'");
  expect(await confirm(token)).toBe("expired");
  await visitor.subscribe(address);
  expect(await tokensSent()).toHaveLength(1);
});

test("a link is spent by unsubscribing again, and cannot be made from its message's id", async () => {
  const address = await unsubscribed();
  await visitor.subscribe(address);
  const [token] = await tokensSent();
  for (const wrong of [token.split(".")[0], `${token}0`, "", null]) {
    expect(await confirm(wrong)).toBe("expired");
  }
  await confirm(token);
  await unsubscribed(address);
  expect(await confirm(token)).toBe("expired");

  await visitor.subscribe(address);
  expect(await confirm((await tokensSent())[0])).toBe("subscribed");
});

test.for(["bounced", "complained"])("an address that %s is sent nothing", async (event) => {
  const address = await unsubscribed();
  await office.campaign.query(
    "select private.know_address($1), public.record_email_event($1, $2, $1)",
    [address, event],
  );
  await visitor.subscribe(address);
  expect(await office.outbox()).toEqual([]);
});

test.for([undefined, "paper"])("a volunteer's tick (%s) asks nothing", async (given_on) => {
  await byVolunteer(await unsubscribed(), given_on);
  expect(await tokensSent()).toEqual([]);
});
