import { expect, test } from "vitest";
import { readSettings } from "../../cli/settings.ts";
import { ORIGIN, openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { newVerifiedSupporter, serviceClient } from "../support/people.ts";
import { newAddress, recipients } from "../support/post-office.ts";

// PGlite has one connection, so only on a real PostgreSQL do calls overlap.
test("double taps and four dispatchers at once invite each neighbor once", async (context) => {
  skipWithoutPostgres(context);
  const { mail } = readSettings({ PORCHLIGHT_MAIL_BATCH: "2", PORCHLIGHT_MAIL_PAUSE_MS: "0" });
  const campaign = await openCampaign("PostgreSQL", { mail });
  context.onTestFinished(campaign.close);
  const [one, other] = [await newVerifiedSupporter(campaign), await newVerifiedSupporter(campaign)];
  const service = await serviceClient(campaign);
  const neighbors = Array.from({ length: 12 }, newAddress);
  const people = neighbors.map((email) => ({ name: "Pat Lee", email }));

  const invite = ({ id }) =>
    service
      .rpc("invite_people", { inviter: id, people, words: "Hi", issue: "Work" })
      .throwOnError();
  await Promise.all([one, one, other, other].map(invite));
  expect(await one.storedContacts()).toHaveLength(neighbors.length);

  const init = { method: "POST", headers: { apikey: campaign.backend.keys.secret } };
  const dispatch = () => campaign.fetch(`${ORIGIN}/functions/v1/dispatch-messages`, init);
  const runs = await Promise.all(Array.from({ length: 4 }, dispatch));
  expect(runs.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  const everyone = [...neighbors, one.credentials.email, other.credentials.email];
  expect(recipients(campaign.backend.mailbox.list()).sort()).toEqual(everyone.sort());
});
