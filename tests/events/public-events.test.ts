import { beforeAll, expect, test } from "vitest";
import { ORIGIN, sharedCampaign } from "../support/campaign.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { eventVisitor } from "../support/rsvps.ts";
import { hoursFromNow, plannedEvent } from "../support/shifts.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;

beforeAll(async () => {
  campaign = await sharedCampaign();
});

const { call, list, page, send, view } = eventVisitor(() => campaign);

const plan = (event?) => plannedEvent(campaign, event);

const listed = async ({ id }, zipCode?: string) =>
  (await list(zipCode)).events.find((event) => event.id === id);

test.each([
  ["public", true, true],
  ["link", false, true],
  ["draft", false, false],
  ["team", false, false],
])("a %s event: listed %s, open to visitors %s", async (visibility, isListed, isOpen) => {
  const event = await plan({ visibility });
  expect(Boolean(await listed(event))).toBe(isListed);
  expect(Boolean(await page(event.id))).toBe(isOpen);
  const answer = await send(event.shiftId).then(
    () => "taken",
    ({ message }) => message,
  );
  expect(answer).toBe(isOpen ? "taken" : "That shift has ended or been cancelled.");

  const shared = await campaign.fetch(`${ORIGIN}/events/${event.id}`);
  expect((await shared.text()).includes("Saturday canvass")).toBe(isOpen);
  expect(shared.headers.get("x-robots-tag")).toBe(isListed ? null : "noindex");
});

test("a draft is previewed by staff, and neither by a supporter nor by an old link", async () => {
  const { id, shiftId } = await plan();
  const { key } = await send(shiftId);
  await call("cancel_by_token", { token: key, shift_id: shiftId });
  await campaign.query("update public.events set visibility = 'draft' where id = $1", [id]);

  const read = (person) => rpc(person, "get_public_event", { event_id: id });
  expect(await read(await newStaffMember())).toMatchObject({ visibility: "draft" });
  expect(await read(await newSupporter())).toBeNull();
  expect(await view(key)).toBeNull();
});

test("what is over or cancelled leaves the list, and a weekly event is in it once", async () => {
  const over = await plan({ shifts: [{ starts_at: hoursFromNow(-3) }] });
  const cancelled = await plan({ cancelled_at: hoursFromNow(0) });
  const details = { series_id: crypto.randomUUID() };
  const first = await plan({ details });
  const second = await plan({ details, shifts: [{ starts_at: hoursFromNow(240) }] });
  await plan({ details, visibility: "link", shifts: [{ starts_at: hoursFromNow(400) }] });

  for (const event of [over, cancelled, second]) expect(await listed(event)).toBeUndefined();
  for (const { shiftId } of [over, cancelled]) await expect(send(shiftId)).rejects.toThrow("ended");
  expect(await listed(first)).toMatchObject({ later_dates: 1 });
  expect((await page(first.id)).other_dates).toMatchObject([{ id: second.id }]);
});

test("miles are from the ZIP code, and do not tell two neighbors' homes apart", async () => {
  const [{ zip, lon, lat }] = await campaign.query(
    `select zip_code as zip, spot[0] as lon, spot[1] as lat
    from (select zip_code from public.zip_code_precincts order by 1 limit 1) as zips,
      private.zip_point(zip_code) as spot`,
  );
  const north = await plan({ details: { lon, lat: lat + 0.5 } });
  expect((await listed(north, zip)).miles).toBe(34.5);
  expect(await list("00000")).toMatchObject({ is_zip_code_known: false });

  const home = async (at) =>
    listed(await plan({ details: { ...at, is_address_private: true } }), zip);
  const one = await home({ lon: -93.601, lat: 42.001 });
  const other = await home({ lon: -93.62, lat: 42.02 });
  expect(one.point).toEqual([-93.6125, 42.0125]);
  expect([other.point, other.miles]).toEqual([one.point, one.miles]);
});

test("a home, its host and the private details are only for those who have a place", async () => {
  const secrets = {
    address: "9 Hidden Ln",
    private_details: "The side door",
    host_name: "Rae Quill",
    host_phone: "515-555-0142",
  };
  const location = "The Quills' porch";
  const { id, shiftId } = await plan({
    location,
    shifts: [{ capacity: 1 }],
    details: { ...secrets, is_address_private: true },
  });
  const all = [location, ...Object.values(secrets)];
  const told = async (name: string, body?) => {
    const reply = JSON.stringify(await call(name, body));
    return all.filter((secret) => reply.includes(secret));
  };
  const [going, waiting] = [await send(shiftId), await send(shiftId)];

  expect(await told("get_public_events")).toEqual([]);
  expect(await told("get_public_event", { event_id: id })).toEqual([]);
  expect(await told("get_rsvp_by_token", { token: waiting.key })).toEqual([]);
  expect(await told("get_rsvp_by_token", { token: going.key })).toEqual(all);
  await call("cancel_by_token", { token: going.key, shift_id: shiftId });
  expect(await told("get_rsvp_by_token", { token: going.key })).toEqual([]);
});

test("a title stays text in a shared link's card", async () => {
  const { id } = await plan({ details: { title: `"><b>$& pie` } });
  const html = await (await campaign.fetch(`${ORIGIN}/events/${id}`)).text();
  expect(html).toContain(`og:title" content="&quot;&gt;&lt;b&gt;$&amp; pie"`);
  expect(html).not.toContain("<b>");
});
