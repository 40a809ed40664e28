import type { Campaign } from "./campaign.ts";

const HOUR = 3_600_000;

export const hoursFromNow = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

async function insert(campaign: Campaign, table: string, row: object) {
  const columns = Object.keys(row).join(", ");
  const [added] = await campaign.query(
    `insert into ${table} (${columns})
    select ${columns} from jsonb_populate_record(null::${table}, $1::text::jsonb)
    returning *`,
    [JSON.stringify(row)],
  );
  return added;
}

/** A public canvass, written as the database's owner. Each shift lasts two hours, and by default is in three days. */
export async function plannedEvent(
  campaign: Campaign,
  { shifts = [{}], hosts = [], details = {}, ...label } = {},
) {
  const times = shifts.map(({ starts_at = hoursFromNow(72), ...shift }) => ({
    starts_at,
    ends_at: new Date(Date.parse(starts_at) + 2 * HOUR).toISOString(),
    ...shift,
  }));
  const { id } = await insert(campaign, "public.events", {
    event_type: "Door Knocking",
    location: "Brookside Park",
    starts_on: times[0].starts_at.slice(0, 10),
    ends_on: times.at(-1).ends_at.slice(0, 10),
    visibility: "public",
    ...label,
  });
  await insert(campaign, "private.event_details", {
    event_id: id,
    title: "Saturday canvass",
    address: "1325 6th St",
    city: "Ames",
    zip_code: "50010",
    time_zone: "America/Chicago",
    ...details,
  });
  for (const host of hosts) {
    await insert(campaign, "private.event_hosts", { event_id: id, user_id: host.id });
  }
  const shiftIds = [];
  for (const shift of times) {
    shiftIds.push((await insert(campaign, "private.shifts", { event_id: id, ...shift })).id);
  }
  return { id, shiftIds, shiftId: shiftIds[0] };
}

/** Signs up an account, as `{ id }`, or a guest. Gives the RSVP's row. */
export async function booked(campaign: Campaign, shiftId: string, who, source = "site") {
  const [rsvp] = await campaign.query(
    `select * from private.book(gen_random_uuid(), $1, coalesce($2::uuid, private.guest_for($3, $4, $5)), $6)`,
    [shiftId, who.id ?? null, who.name ?? "Pat Lee", who.email ?? null, who.phone ?? null, source],
  );
  return rsvp;
}
