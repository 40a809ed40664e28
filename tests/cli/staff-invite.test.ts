import { expect, test, vi } from "vitest";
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
