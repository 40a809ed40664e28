import { afterAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
});

afterAll(() => campaign?.close());

const WAITING =
  "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

test.each(["the contact", "its owner"])(
  "an erasure of %s waits for a phone that is deleting a linked contact, and both finish",
  async (whom) => {
    const [staff, owner] = [await newStaffMember(campaign), await newSupporter(campaign)];
    const add = () => owner.addContact({ is_personal: true });
    const [id, twin] = [await add(), await add()];
    await rpc(staff, "link_records", { one_id: id, other_id: twin });

    const push = await beginTransaction(campaign.databaseUrl);
    await push.query("select from public.supporter_contacts where id = $1 for update", [id]);
    const erasure = staff.api
      .rpc("erase_person", { record_ids: [whom === "its owner" ? owner.id : twin] })
      .then(({ error }) => error);
    await expect.poll(() => campaign.query(WAITING)).toHaveLength(1);
    await push.query("delete from public.supporter_contacts where id = $1", [id]);
    await push.commit();

    expect(await erasure).toBeNull();
    expect(await campaign.query("select from private.records where id = $1", [twin])).toEqual([]);
  },
);
