import { join } from "node:path";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { button, capture, contactRows, field, signIn, syncStatus } from "./support/actions.ts";
import { ON_DISK, test } from "./support/fixtures.ts";
import { Server } from "./support/server.ts";

const data = process.env.PORCHLIGHT_TEST_DATA;

const fairgoers = Array.from({ length: 50 }, (_, index) => {
  const number = String(index).padStart(2, "0");
  return {
    Name: `Fairgoer ${number}`,
    Email: `fairgoer${number}@example.com`,
    Phone: `712-555-01${number}`,
  };
});

test(
  "fifty people signed up after a cold start with no server each reach it once",
  ON_DISK,
  async ({ newPhone }) => {
    test.skip(!data, "PORCHLIGHT_TEST_DATA does not name the folder with the real precincts");
    test.setTimeout(300_000);
    const server = await (await Server.quickest({ PORCHLIGHT_GEO_DIR: join(data, "geo") })).start();
    try {
      const account = await newAccount(server);
      const [precinct] = await server.api("/rest/v1/precincts?county=eq.Clay&order=name&limit=1");
      const phone = newPhone({}, server.url);
      await signIn(await phone.open("/auth"), account);
      await server.stop();
      await phone.close();

      const atTheFair = await phone.open("/capture");
      await expect(field(atTheFair, "Name")).toBeFocused();
      await atTheFair.getByRole("button", { name: "Choose an event" }).click();
      await button(atTheFair, "New event").click();
      await field(atTheFair, "Place").fill("Spencer fairgrounds");
      await field(atTheFair, "County").selectOption("Clay");
      await field(atTheFair, "Precinct").selectOption({ label: precinct.name });
      await button(atTheFair, "Create event").click();
      await expect(atTheFair.getByText("0 at this event")).toBeVisible();
      for (const person of fairgoers) await capture(atTheFair, person);
      await phone.kill();

      await server.start();
      const atHome = await phone.open("/capture");
      await expect(syncStatus(atHome)).toContainText("All sent");
      await expect(atHome.getByText("50 at this event")).toBeVisible();
      expect(await account.contacts()).toMatchObject(
        fairgoers.map(({ Name, Email, Phone }) => ({
          contact_name: Name,
          contact_email: Email,
          contact_phone_number: Phone,
          precinct_id: precinct.id,
          source: "Event: Fair Booth - Spencer fairgrounds",
        })),
      );

      const laptop = await newPhone({}, server.url).open("/dashboard/contacts");
      await signIn(laptop, account);
      await expect(contactRows(laptop)).toHaveText(
        fairgoers.toReversed().map(({ Name }) => new RegExp(`^${Name}.*Synced`)),
      );
    } finally {
      await server.dispose();
    }
  },
);
