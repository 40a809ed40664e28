import type { Settings } from "./settings.ts";
import { withCampaign } from "./with-campaign.ts";

export async function mailPause(settings: Settings): Promise<void> {
  await withCampaign(settings, async (client) =>
    client.rpc("pause_supporter_mail", { paused: true }).throwOnError(),
  );
  console.log("Supporters' invitations are held.");
}

export async function mailResume(settings: Settings): Promise<void> {
  await withCampaign(settings, async (client) => {
    await client.rpc("pause_supporter_mail", { paused: false }).throwOnError();
    const { data: wasHeld } = await client.rpc("resume_mail_after_restore").throwOnError();
    if (wasHeld) console.log("The mail and texts that the restore paused are being sent.");
    const { data: wasOff } = await client.rpc("switch_mail_on").throwOnError();
    if (wasOff) console.log("Mail and texts were off for the demo, and are now on.");
    for (const [channel, what] of Object.entries({ email: "Bulk e-mail", text: "Texting" })) {
      const { data: wasOnHold } = await client.rpc("resume_sending", { channel }).throwOnError();
      if (wasOnHold) console.log(`${what} had paused itself, and is resumed.`);
    }
  });
  console.log("Supporters' invitations are being sent.");
}
