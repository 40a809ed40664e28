import { expect, test, vi } from "vitest";
import { staffCode } from "../../cli/staff-code.ts";
import { staffInvite } from "../../cli/staff-invite.ts";
import { withCampaign } from "../../cli/with-campaign.ts";
import { migratedDataFolder } from "../support/databases.ts";

test("with the server stopped, it prints a link to the site with a staff member's code", async () => {
  const settings = { dataDir: migratedDataFolder(), mail: { siteUrl: "https://example.org" } };
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await staffInvite(settings);

  const [link, invitation_code] = printed.mock.lastCall[0].split("?invitation_code=");
  expect(link).toBe("https://example.org/auth");
  const { data } = await withCampaign(settings, async (client) =>
    client.rpc("validate_invitation", { invitation_code }),
  );
  expect(data).toEqual({ valid: true, role: "staff" });
});

test("it prints a sign-in code for a staff member, and names an address that is not one", async () => {
  const settings = { dataDir: migratedDataFolder() };
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await withCampaign(settings, async (client) => {
    const { data } = await client.rpc("create_invitation_code", { invited_role: "staff" }).single();
    const options = { data: { invitation_code: data.code } };
    await client.auth.signUp({ email: "boss@example.com", password: "long enough", options });
  });

  await staffCode(settings, "boss@example.com");
  expect(printed.mock.lastCall[0]).toMatch(/^\d{8}$/);
  await expect(staffCode(settings, "bos@example.com")).rejects.toThrow(
    "No staff member or organizer has the address bos@example.com.",
  );
});
