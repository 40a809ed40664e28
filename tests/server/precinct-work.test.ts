import { beforeEach, describe, expect, test } from "vitest";
import { useDistrict } from "../support/district.ts";
import { captaincy, names, newCaptain, newSupporter } from "../support/people.ts";

const district = useDistrict();

let captain;
let precinct_id;

beforeEach(async () => {
  precinct_id = district.west;
  captain = await newCaptain(district.staff, precinct_id);
});

const stored = async (field: string) =>
  (await district.neighbour.storedContacts()).map((contact) => contact[field]);

describe("a precinct's settings", () => {
  const edit = (person, changes) => person.attempt("precinct.edit", { precinct_id, changes });
  const seenBy = async (person) =>
    (await person.pulled("precincts")).find(({ id }) => id === precinct_id);

  test("are changed field by field, and shown to its captains and staff alone", async () => {
    await edit(captain, { priority_level: "high", notes: "Dogs on Oak", name: "Mine" });
    await edit(district.staff, { notes: "Dogs on Elm" });

    // Neither edit says what it saw, so neither text replaces the other.
    const notes = "Dogs on Elm\n\nWritten meanwhile by someone else: Dogs on Oak";
    const settings = { name: "Ward 1", priority_level: "high", notes };
    expect(await seenBy(captain)).toMatchObject({ ...settings, is_captain: true });
    expect(await seenBy(district.staff)).toMatchObject({ ...settings, is_captain: false });
    expect(await seenBy(await newCaptain(district.staff, district.middle))).toMatchObject({
      priority_level: null,
      notes: null,
    });
    expect(await district.log()).toContainEqual(
      expect.objectContaining({ details: expect.objectContaining({ old_notes: "Dogs on Oak" }) }),
    );
  });

  test("keep both texts when two people rewrite the notes at once", async () => {
    const rewrite = (person, seen_notes, notes) =>
      person.attempt("precinct.edit", { precinct_id, changes: { notes }, seen_notes });
    await edit(district.staff, { notes: "Dogs on Oak" });
    await rewrite(district.staff, "Dogs on Oak", "Dogs on Elm");
    await rewrite(captain, "Dogs on Oak", "Keys at the bank");
    expect((await seenBy(captain)).notes).toBe(
      "Keys at the bank\n\nWritten meanwhile by someone else: Dogs on Elm",
    );
  });

  test("are refused from another precinct's captain, and when they make no sense", async () => {
    const nextDoor = await newCaptain(district.staff, district.middle);
    expect(await edit(nextDoor, { notes: "Mine" })).toBe("not_captain");
    expect(await edit(captain, { priority_level: "urgent" })).toBe("precinct_priority_is_known");
    expect(await edit(captain, { notes: "x".repeat(10_001) })).toBe("precinct_notes_are_valid");
    precinct_id = crypto.randomUUID();
    expect(await edit(captain, { notes: "Mine" })).toBe("precinct_is_gone");
  });
});

describe("a status", () => {
  const set = (person, contact_ids, status) =>
    person.attempt("contact.set_status", { precinct_id, contact_ids, status });

  test("is set and taken back, on the contacts that the captain reads and no others", async () => {
    const { meet, middle } = district;
    const ids = [
      await meet("A"),
      await meet("B", { is_personal: true }),
      await meet("C", { precinct_id: middle }),
    ];
    expect(await set(captain, ids, "invited")).toBe("applied");
    expect(await stored("status")).toEqual(["invited", "imported", "imported"]);
    expect(await stored("invited_at")).toEqual([expect.anything(), null, null]);

    await set(captain, ids, "imported");
    expect(await stored("status")).toEqual(["imported", "imported", "imported"]);
  });

  test("of joined is neither given nor taken, even by staff", async () => {
    const ids = [await district.meet("A"), await district.meet("B")];
    await district.alter(ids[0], "status = 'joined'");

    expect(await set(district.staff, ids, "joined")).toBe("not_allowed");
    await set(district.staff, ids, "invited");
    expect(await stored("status")).toEqual(["joined", "invited"]);
  });

  test("is refused from an owner who is no captain, for nobody, and for over 500", async () => {
    const id = await district.meet("A");
    expect(await set(district.neighbour, [id], "invited")).toBe("not_captain");
    expect(await set(captain, [crypto.randomUUID()], "invited")).toBe("contact_is_gone");
    expect(await set(captain, Array(501).fill(id), "invited")).toBe("too_large");
  });
});

describe("an invitation", () => {
  const invite = (contact_ids, message = "Join us") =>
    captain.attempt("invite.send", { precinct_id, contact_ids, message });

  test("is queued once for each who can get one, and changes no status", async () => {
    const { meet } = district;
    const ids = [
      await meet("A"),
      await meet("B", { contact_email: null, address: "Here" }),
      await meet("C", { is_personal: true }),
      await meet("D"),
    ];
    await district.alter(ids[3], "status = 'joined'");
    expect([await invite(ids), await invite(ids)]).toEqual(["applied", "applied"]);

    expect((await district.staff.api.from("invitations").select()).data).toMatchObject([
      { contact_id: ids[0], invited_by: captain.id, precinct_id, status: "queued" },
    ]);
    const shown = await district.neighbour.pulled("supporter_contacts");
    expect(shown.filter((contact) => contact.has_queued_invitation)).toMatchObject([
      { contact_name: "A", status: "imported" },
    ]);
  });

  test("is refused with no message, or for the next precinct's people", async () => {
    const nextDoor = await district.meet("B", { precinct_id: district.middle });
    expect(await invite([await district.meet("A")], " ")).toBe("invitation_message_is_valid");
    expect(await invite([nextDoor])).toBe("contact_is_gone");
  });
});

test("only its owner shares a personal contact", async () => {
  const id = await district.meet("Kin", { is_personal: true });
  const share = (person) => person.attempt("contact.share", { id, is_shared_with_captain: true });

  expect([await share(captain), await share(district.staff)]).toEqual([
    "contact_is_gone",
    "contact_is_gone",
  ]);
  expect(await share(district.neighbour)).toBe("applied");
  expect(await captain.pulled("supporter_contacts")).toMatchObject([{ id, held_as: "manager" }]);
});

test("an export is logged, even if the captaincy has ended since", async () => {
  await district.staff.api.rpc("revoke_captain", captaincy(captain, precinct_id));
  await captain.attempt("export.record", { precinct_id, contacts: 12 });

  expect((await district.log()).at(-1)).toMatchObject({
    action: "contacts_exported",
    details: { precinct_id, contacts: 12 },
    done_by: captain.id,
  });
});

test("saying where one lives is kept, and gives no rights there", async () => {
  await district.meet("Ada", { precinct_id: district.middle });
  await captain.attempt("activist.set_precinct", { precinct_id: district.middle });

  expect(await captain.pulled("activists")).toMatchObject([{ precinct_id: district.middle }]);
  expect(await district.neighbour.pulled("activists")).toMatchObject([{ precinct_id: null }]);
  expect(await captain.pulled("supporter_contacts")).toEqual([]);
});

async function fill(precinct: string, count: number) {
  await district.campaign.query(
    `insert into public.supporter_contacts (precinct_id, contact_name, contact_email)
    select $1, 'Pat', 'pat@example.com' from generate_series(1, $2::integer)`,
    [precinct, count],
  );
}

test("staff get a whole precinct past 1,000 rows, less the archived", async () => {
  await fill(precinct_id, 1050);
  await fill(district.middle, 1);
  await district.alter(await district.meet("Archived"), "archived_at = now()");
  const { data } = await district.staff.api.rpc("get_precinct_contacts", {
    target_precinct_id: precinct_id,
  });

  expect(names(data)).toEqual(Array(1050).fill("Pat"));
});

describe("a precinct's activity", () => {
  const moveIn = (person) =>
    person.attempt("activist.set_precinct", { precinct_id: district.east });

  beforeEach(() => district.campaign.query("update public.activists set precinct_id = null"));

  async function activity() {
    const rows = await district.neighbour.pulled("activity");
    return rows.find(({ id }) => id === district.east)?.status ?? "inactive";
  }

  test.for([
    [0, 4, "inactive"],
    [0, 5, "developing"],
    [1, 0, "developing"],
    [2, 10, "developing"],
    [3, 9, "developing"],
    [3, 10, "active"],
  ])("with %i activists and %i contacts is %s", async ([activists, contacts, status]) => {
    for (let count = 0; count < activists; count++)
      await moveIn(await newSupporter(district.campaign));
    await fill(district.east, contacts);
    expect(await activity()).toBe(status);
  });

  test("counts a captain, and only once if they live there too", async () => {
    await fill(district.east, 10);
    await moveIn(await newCaptain(district.staff, district.east));
    await moveIn(captain);
    expect(await activity()).toBe("developing");

    await newCaptain(district.staff, district.east);
    expect(await activity()).toBe("active");
  });

  test("counts no archived contact and no deactivated activist", async () => {
    await fill(district.east, 4);
    await district.alter(
      await district.meet("Ada", { precinct_id: district.east }),
      "archived_at = now()",
    );
    await moveIn(captain);
    await district.campaign.query(
      "update public.activists set is_active = false where user_id = $1",
      [captain.id],
    );

    expect(await activity()).toBe("inactive");
  });
});
