import { format } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { signIn } from "#backend/auth.ts";
import { requestPasswordReset } from "#backend/password-reset.ts";
import { ORIGIN, openCampaign } from "../support/campaign.ts";
import { apiClient, contactInput, mutation, newSupporter } from "../support/people.ts";

const NAME = "Zebulon";
const EMAIL = "zebulon@example.com";

test("whatever goes wrong with a request, the server's log names nobody", async () => {
  const lines = [];
  for (const level of ["log", "info", "warn", "error", "debug"]) {
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(format(...parts)));
  }
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  const [person, visitor] = [await newSupporter(campaign), await apiClient(campaign)];

  const contacts = () => person.api.from("supporter_contacts");
  await contacts().insert({ contact_name: NAME, contact_email: "no address" });
  await contacts().insert({ contact_name: "Pat", address: "Here", precinct_id: NAME });
  await contacts().select().eq("id", EMAIL);
  await visitor.from("profiles").select().eq("email", EMAIL);
  await person.push(
    mutation("contact.add", contactInput({ contact_name: NAME, contact_email: "" })),
  );
  await person.api.rpc("sync_pull", { tables: [], cursor: { scopes: NAME, snapshot: NAME } });
  await person.api.storage.from("member-photos").upload(`${NAME}.jpg`, NAME);
  await visitor.auth.signUp({ email: EMAIL, password: "short" });
  await visitor.auth.signUp({ email: EMAIL, password: "long enough" });
  await visitor.auth.signUp({ email: EMAIL, password: "long enough" });
  await signIn(campaign.server, { email: EMAIL, password: NAME });
  await requestPasswordReset(campaign.server, EMAIL);

  await campaign.query("alter table public.leads add check (false) not valid");
  const lead = { firstName: NAME, lastName: NAME, email: EMAIL, source: "join_campaign" };
  const request = { method: "POST", headers: { apikey: campaign.backend.keys.publishable } };
  for (const body of [JSON.stringify(lead), NAME]) {
    await campaign.fetch(`${ORIGIN}/functions/v1/capture-lead`, { ...request, body });
    await campaign.fetch(`${ORIGIN}/auth/v1/signup`, { ...request, body });
  }

  expect(lines.join()).toContain("/functions/v1/capture-lead failed");
  expect(lines.filter((line) => /zebulon/i.test(line))).toEqual([]);
});
