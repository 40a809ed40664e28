import { afterAll, beforeEach, expect, test } from "vitest";
import { makeVanExport } from "#backend/van-export.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { openFieldOffice } from "../support/field-office.ts";
import { askThrough } from "../support/list-keeper.ts";
import { rpc } from "../support/staff-calls.ts";
import { knock } from "../support/turfs.ts";

let campaign;
let office;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
  office = await openFieldOffice(campaign);
});

afterAll(() => campaign?.close());

const column = async (text, ...values) =>
  (await campaign.query(text, values)).flatMap(Object.values);
const contact = () => office.phone.owner.addContact();
const link = (one_id, other_id) => rpc(office.staff, "link_records", { one_id, other_id });
const persons = (...ids) => column("select private.person_of(unnest($1::uuid[]))", ids);

async function voter(name) {
  await office.importVoters({ [name]: 1 });
  return (await column("select id from private.voters where first_name ilike $1", name))[0];
}

test("links, unlinks and erasures since the backup stand, with a voter whom it lacks", async () => {
  const [a, b, c, d] = [await contact(), await contact(), await contact(), await contact()];
  const erased = await voter("Gudrun");
  await link(b, a);
  await link(c, a);
  await link(d, erased);
  await column("insert into private.staff_notes values (gen_random_uuid(), $1, 'Call')", erased);
  const path = await backUp(campaign);

  const karen = await voter("Karen");
  await rpc(office.staff, "unlink_records", { record_ids: [c] });
  await link(a, karen);
  await rpc(office.staff, "erase_person", { record_ids: [d] });
  await restoreInPlace(campaign, path);

  expect(await persons(a, b, c, karen)).toEqual([karen, karen, c, karen]);
  expect(await column("select private.link_obstacle($1, $2)", c, karen)).toEqual([
    "found_different",
  ]);
  expect(await column("select id from private.records where id in ($1, $2)", d, erased)).toEqual(
    [],
  );
  expect(await column("select text from private.staff_notes")).toEqual([]);
});

test("what is left of a person is one person, if SQL had wiped their anchor", async () => {
  const [a, b, c] = [await contact(), await contact(), await contact()];
  const path = await backUp(campaign);
  const ivar = await voter("Ivar");
  for (const id of [a, b, c]) await link(id, ivar);
  await column("delete from private.links where record_id = $1", ivar);
  await restoreInPlace(campaign, path);
  expect(await persons(a, b, c)).toEqual([a, a, a]);
});

test("a result that went to VAN since the backup does not go again, and its export can be had", async () => {
  const vera = await voter("Vera");
  await column("update private.voters set van_id = '77' where id = $1", vera);
  await office.assign(await office.cut());
  await knock(office.phone, (await office.find("Vera"))[0]);
  await office.phone.sync();
  const path = await backUp(campaign);
  const ask = askThrough(office.staff.api);
  const { id: export_id } = await makeVanExport(ask);
  await rpc(office.staff, "mark_van_export_saved", { export_id });
  await restoreInPlace(campaign, path);

  expect(await makeVanExport(ask)).toMatchObject({ results: 0, taken_back: [] });
  const { rows } = await rpc(office.staff, "get_van_export_page", { export_id });
  expect(rows).toMatchObject([{ van_id: "77", result: "not_home" }]);
});
