import { expect, onTestFinished, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { saveList } from "../support/listed-counties.ts";
import { newOrganizer, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { changeEvent, planEvent } from "../support/plans.ts";
import { publishSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

test("each first step is done by its own rows, and only staff are told", async () => {
  const campaign = await openCampaign();
  onTestFinished(() => campaign.close());
  const staff = await newStaffMember(campaign);
  let before: string[] = [];
  async function newlyDone() {
    const [steps] = await rpc(staff, "get_first_steps");
    const done = Object.keys(steps).filter((name) => steps[name]);
    const added = done.filter((name) => !before.includes(name));
    before = done;
    return added;
  }

  await publishSquares(campaign);
  const organizer = await newOrganizer(staff, ["Story"]);
  const draft = await planEvent(staff, { visibility: "draft" });
  expect(await newlyDone()).toEqual([]);
  await expect(rpc(organizer, "get_first_steps")).rejects.toMatchObject({ code: "PT403" });

  await campaign.query("update public.maps set is_sample = false");
  expect(await newlyDone()).toEqual(["map"]);
  await rpc(staff, "save_script", { content: { opening: "Hello", questions: [] }, seen: 0 });
  expect(await newlyDone()).toEqual(["script"]);
  await saveList(staff, { all: [] });
  expect(await newlyDone()).toEqual(["list"]);
  const turf = await addTurf(campaign);
  expect(await newlyDone()).toEqual(["voters", "turf"]);
  await newVerifiedSupporter(campaign);
  expect(await newlyDone()).toEqual(["volunteers"]);
  await campaign.query("insert into private.win_number (votes) values (1000)");
  expect(await newlyDone()).toEqual(["goals"]);

  await changeEvent(staff, draft, { visibility: "link" });
  expect(await newlyDone()).toEqual(["work"]);
  await campaign.query("update public.events set cancelled_at = now()");
  await newlyDone();
  const phone = await phoneWithTurf(turf, campaign);
  expect(await newlyDone()).toEqual(["work"]);

  await knock(phone, (await doorsOn(phone))[0]);
  await phone.sync();
  expect(await newlyDone()).toEqual(["door"]);
  expect(before).toHaveLength(9);
});
