import { afterAll, beforeAll, beforeEach } from "vitest";
import { mountFunctions } from "#local/functions.ts";
import { createMailbox } from "#local/mailbox.ts";
import { readSettings } from "../../cli/settings.ts";
import { ORIGIN, openCampaign } from "./campaign.ts";
import { BY_DAY } from "./hours.ts";
import { newVerifiedSupporter } from "./people.ts";

export const SITE = "https://campaign.example";

export const newAddress = () => `${crypto.randomUUID()}@example.com`;

/** For one test file: a campaign whose outbox is empty at first, and is sent only when asked. */
export function usePostOffice() {
  async function post(send, name: string, body, headers) {
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await send(new Request(`${ORIGIN}/functions/v1/${name}`, init));
    return { status: response.status, body: await response.json() };
  }

  function functionsUnder(environment, mailbox?) {
    const { fetch: api, keys } = office.campaign.backend;
    const defaults = { PORCHLIGHT_SITE_URL: `${SITE}/`, PORCHLIGHT_MAIL_PAUSE_MS: "0", ...BY_DAY };
    const settings = readSettings({ ...defaults, ...environment });
    return mountFunctions({ api, keys, settings, mailbox });
  }

  const office = {
    campaign: null,

    /** Calls a function as a person, or with null as a visitor. */
    call(person, name: string, body) {
      const { fetch, keys } = office.campaign.backend;
      const authorization = `Bearer ${person?.token ?? keys.publishable}`;
      return post(fetch, name, body, { apikey: keys.publishable, authorization });
    },

    /** One run of the dispatcher under these settings. Gives what reached the mailbox, in order. */
    async dispatch(environment = {}) {
      const { keys } = office.campaign.backend;
      const mailbox = createMailbox();
      const functions = functionsUnder(environment, mailbox);
      const { status, body } = await post(
        functions,
        "dispatch-messages",
        {},
        { apikey: keys.secret },
      );
      if (status !== 200) throw new Error(body.error);
      return mailbox.list().toReversed();
    },

    /** A provider's request to a webhook, as it arrives from behind a proxy. */
    hear({ path, ...request }, environment) {
      return functionsUnder(environment)(
        new Request(ORIGIN + path, { method: "POST", ...request }),
      );
    },

    /** A verified staff member. */
    async staff() {
      const person = await office.supporter();
      const promote = "update public.profiles set role = 'staff' where user_id = $1";
      await office.campaign.query(promote, [person.id]);
      return person;
    },

    /** Someone verified, whose own verification e-mail is out of the way. */
    async supporter() {
      const person = await newVerifiedSupporter(office.campaign);
      await office.campaign.query("delete from private.messages where kind = 'verification'");
      return person;
    },

    invite(person, emails: string[], message = "Come along.") {
      const contacts = emails.map((email) => ({ name: "Pat Lee", email }));
      return office.call(person, "send-issue-invites", { issueId: "energy", contacts, message });
    },

    async queue(kind: string, to: string, data = {}) {
      const statement = "select private.queue_email($1, $2, $3::text::jsonb)";
      await office.campaign.query(statement, [kind, to, JSON.stringify(data)]);
    },

    outbox: () => office.campaign.query("select * from private.messages order by created_at"),

    /** As if this much time had gone by. */
    async wait(interval: string) {
      const earlier = (columns: string[]) =>
        columns.map((column) => `${column} = ${column} - $1::text::interval`).join(", ");
      const messages = earlier(["due_at", "first_tried_at", "settled_at"]);
      const state = earlier([
        "last_bulk_at",
        "provider_resumes_at",
        "texts_resume_at",
        "full_quota_seen_at",
      ]);
      await office.campaign.query(`update private.messages set ${messages}`, [interval]);
      await office.campaign.query(`update private.mail_state set ${state}`, [interval]);
      const holds = earlier(["began_at", "ended_at"]);
      await office.campaign.query(`update private.sending_holds set ${holds}`, [interval]);
      await office.campaign.query(`update private.mail_tallies set ${earlier(["hour"])}`, [
        interval,
      ]);
    },
  };

  beforeAll(async () => {
    office.campaign = await openCampaign();
  });

  beforeEach(async () => {
    for (const table of ["messages", "sending_holds", "mail_tallies"]) {
      await office.campaign.query(`delete from private.${table}`);
    }
    await office.wait("1 year");
    // For the tests that claim messages themselves.
    await office.campaign.query("update private.mail_state set time_zone = $1", [
      BY_DAY.PORCHLIGHT_TIME_ZONE,
    ]);
  });

  afterAll(() => office.campaign.close());

  return office;
}

export function recipients(emails) {
  return emails.map(({ to }) => to);
}
