import { expect, test } from "vitest";
import { savedListSchema } from "#domain/lists/saved-list.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { logged, rpc } from "../support/staff-calls.ts";

const DEMOCRATS = { party: ["Democrat"] };

/** A precinct of the test's own, and a saved list of those in it who pass `narrowed`. */
async function newList(homes: object[][], narrowed: object = { all: [] }) {
  const { staff, captain, query, precinctId } = await newCanvass(homes);
  const ask = (name: string, given: object) => rpc(staff, name, given);
  const here = { precinct: [precinctId] };
  const list_id = crypto.randomUUID();
  const seen = { name: `List ${list_id}`, filter: { all: [here, narrowed] } };
  await ask("save_list", { list_id, ...seen });

  const stored = async (id = list_id) =>
    savedListSchema
      .array()
      .parse(await ask("get_lists", {}))
      .find((list) => list.id === id);
  const names = async (filter: object = { in_list: list_id }) =>
    (await ask("get_list_people", { filter })).map(({ name }) => name.split(" ")[0]);
  async function freeze() {
    const { edition } = await stored();
    while (!(await ask("freeze_list", { list_id, edition })).is_done);
  }
  async function voterId(name: string): Promise<string> {
    const [{ id }] = await query(
      `select voter.id from private.voters as voter join private.doors as door on door.id = door_id
      where precinct_id = $1 and first_name = $2`,
      [precinctId, name],
    );
    return id;
  }
  const setParty = async (name: string, party: string) =>
    query("update private.voters set party = $2 where id = $1", [await voterId(name), party]);

  return {
    staff,
    captain,
    query,
    ask,
    here,
    list_id,
    seen,
    stored,
    names,
    freeze,
    voterId,
    setParty,
  };
}

const ADA_AND_BO = [[{ first_name: "Ada", party: "Democrat" }], [{ first_name: "Bo" }]];

test("a save can be repeated, keeps a colleague's other change, and never overwrites one", async () => {
  const { ask, here, list_id, seen, stored } = await newList([]);
  await ask("save_list", { list_id, ...seen });

  const name = `${seen.name} renamed`;
  await ask("save_list", { list_id, ...seen, name: ` ${name}\n`, seen });
  await ask("save_list", { list_id, ...seen, filter: here, seen });
  await ask("save_list", { list_id, ...seen, filter: here, seen });
  expect(await stored()).toMatchObject({ name, filter: here });

  for (const late of [{ filter: DEMOCRATS, seen }, { name: "Mine", seen }, {}]) {
    await expect(ask("save_list", { list_id, ...seen, ...late })).rejects.toThrow("changed since");
  }
  await ask("delete_list", { list_id });
  await expect(ask("save_list", { list_id, ...seen, seen })).rejects.toThrow("deleted since");
});

test("a bad or taken name, a circle, and outgrowing a list that uses it are refused", async () => {
  const { ask, list_id, seen, freeze } = await newList([]);
  const other = {
    list_id: crypto.randomUUID(),
    name: `Other ${list_id}`,
    filter: { in_list: list_id },
  };
  for (const [name, cause] of [
    [" ", "name is required"],
    ["x".repeat(81), "too long"],
    [seen.name.toUpperCase(), "already a list called"],
  ]) {
    await expect(ask("save_list", { ...other, name })).rejects.toThrow(cause);
  }
  await ask("save_list", other);

  const refilter = (filter) => ask("save_list", { list_id, name: seen.name, filter, seen });
  await expect(refilter({ not: { in_list: other.list_id } })).rejects.toThrow("part of itself");
  await expect(refilter({ all: Array(98).fill(DEMOCRATS) })).rejects.toThrow(
    `“${other.name}” would be too large`,
  );
  await expect(ask("delete_list", { list_id })).rejects.toThrow(`used by the list “${other.name}”`);

  await freeze();
  await expect(refilter(DEMOCRATS)).rejects.toThrow("frozen");
});

test("a circle that a frozen list hid is refused when it would be made live", async () => {
  const { ask, list_id, seen, stored } = await newList([]);
  const outer = {
    list_id: crypto.randomUUID(),
    name: `Outer ${list_id}`,
    filter: { in_list: list_id },
  };
  await ask("save_list", outer);
  while (!(await ask("freeze_list", { list_id: outer.list_id, edition: 0 })).is_done);
  await ask("save_list", { list_id, ...seen, filter: { in_list: outer.list_id }, seen });

  await expect(ask("unfreeze_list", { list_id: outer.list_id })).rejects.toThrow("part of itself");
  expect((await stored(outer.list_id)).frozen_at).not.toBeNull();
});

test("a frozen list keeps its people until it is frozen again or made live", async () => {
  const { ask, list_id, names, freeze, setParty } = await newList(ADA_AND_BO, DEMOCRATS);
  await freeze();
  await setParty("Ada", "Green");
  await setParty("Bo", "Democrat");
  // The last step again, as after a lost reply.
  expect(await ask("freeze_list", { list_id, edition: 0 })).toMatchObject({ is_done: true });
  expect(await names()).toEqual(["Ada"]);

  await freeze();
  await setParty("Ada", "Democrat");
  expect(await names()).toEqual(["Bo"]);

  await ask("unfreeze_list", { list_id });
  expect(await names()).toEqual(["Ada", "Bo"]);
});

test("a freezing that stops half way changes nothing, and a much later one starts over", async () => {
  const { ask, query, list_id, stored, names, freeze, voterId, setParty } = await newList(
    ADA_AND_BO,
    DEMOCRATS,
  );
  const stopHalfWay = async (edition: number, written: string) => {
    expect(await ask("freeze_list", { list_id, edition, step: 1 })).toMatchObject({
      is_done: false,
    });
    // Whose id comes first is chance, so the step's row is put there too.
    await query(
      "insert into private.frozen_members (list_id, edition, record_id) values ($1, $2, $3) on conflict do nothing",
      [list_id, edition + 1, await voterId(written)],
    );
  };

  await stopHalfWay(0, "Ada");
  expect(await stored()).toMatchObject({ frozen_at: null, is_half_frozen: true });
  await freeze();

  await setParty("Bo", "Democrat");
  await stopHalfWay(1, "Bo");
  expect(await names()).toEqual(["Ada"]);

  await setParty("Bo", "Green");
  await query("update private.lists set freezing_at = now() - interval '1 hour' where id = $1", [
    list_id,
  ]);
  await freeze();
  expect(await names()).toEqual(["Ada"]);
});

test("a frozen list follows a person through a link and a deletion, and loses one who is erased", async () => {
  const { ask, query, here, list_id, seen, names, freeze, voterId } = await newList(
    homesOf("Ada", "Bo"),
  );
  const [ada, bo] = [await voterId("Ada"), await voterId("Bo")];
  const [{ id: form }] = await query(
    "insert into public.subscriptions (email, email_consent) values ($1, 'Yes') returning id",
    [`${list_id}@example.com`],
  );
  await ask("add_tag", { record_id: form, tag: list_id });
  await ask("save_list", { list_id, ...seen, filter: { tag: [list_id] }, seen });
  await freeze();

  await query("select private.link($1, $2, 'staff')", [form, ada]);
  expect(await names()).toEqual(["Ada"]);
  await query("delete from public.subscriptions where id = $1", [form]);
  expect(await names()).toEqual(["Ada"]);

  await ask("erase_person", { record_ids: [ada] });
  expect(await query("select from private.frozen_members where list_id = $1", [list_id])).toEqual(
    [],
  );
  expect((await ask("get_list_people", { filter: here })).map(({ id }) => id)).toEqual([bo]);
});

test("tagging goes by steps, counts only those whom it changed, and is logged once", async () => {
  const tag = crypto.randomUUID();
  const homes = [
    [{ first_name: "Ada", party: "Democrat", tags: [tag] }],
    [{ first_name: "Bo", party: "Democrat" }],
    [{ first_name: "Cy", party: "Democrat" }],
    [{ first_name: "Di", tags: [tag] }],
  ];
  const { staff, ask, query, list_id, seen, stored, names } = await newList(homes, DEMOCRATS);
  const [{ voters }] = await query("select count(*)::integer as voters from private.voters");
  async function tagAll(is_removing: boolean) {
    const given = {
      list_id,
      tag: ` ${tag.toUpperCase()}`,
      is_removing,
      step: Math.min(20_000, Math.ceil(voters / 4)),
    };
    let taken = await ask("tag_list", given);
    let people = taken.people;
    while (taken.reached) {
      expect((await stored()).taggings).toEqual([{ tag, is_removing, after: taken.reached }]);
      taken = await ask("tag_list", { ...given, after: taken.reached });
      people += taken.people;
    }
    expect((await stored()).taggings).toEqual([]);
    return people;
  }

  expect([await tagAll(false), await tagAll(false)]).toEqual([2, 0]);
  expect(await names({ tag: [tag] })).toEqual(["Ada", "Bo", "Cy", "Di"]);
  expect(await tagAll(true)).toBe(3);
  expect(await names({ tag: [tag] })).toEqual(["Di"]);
  for (const action of ["list_tagged", "list_untagged"]) {
    expect(await logged(staff, action)).toEqual([{ list: seen.name, tag }]);
  }
  await expect(ask("tag_list", { list_id, tag: " " })).rejects.toThrow("1 to 40 characters");
  await expect(ask("tag_list", { list_id, tag, step: 20_001 })).rejects.toThrow("1 to 20,000");
});
