import { expect, test } from "vitest";
import { phoneEngine } from "#workspace/phone-engine.ts";
import { noSignal } from "../support/network.ts";
import { mutation, names, newCaptain, newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign } from "../support/turfs.ts";

test("a phone that is signed out from afar loses its people, and keeps all that it may have to send", async () => {
  const staff = await newStaffMember();
  const [{ id: precinct_id }] = await staff.campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, 'Lost', 'Ida') returning id",
    [crypto.randomUUID()],
  );
  const captain = await newCaptain(staff, precinct_id);
  await captain.push(mutation("precinct.edit", { precinct_id, changes: { notes: "Ours" } }));
  await (await newSupporter()).addContact({ contact_name: "Lent Lou", precinct_id });
  await assign(captain, await addTurf(staff.campaign));

  const phone = await newPhone(captain);
  const { db, device, network } = phone;
  const { sync } = phoneEngine(db, { ...device, userId: captain.id });
  const held = async () => ({
    names: await phone.names(),
    hasDoors: (await db.turf_doors.count()) > 0,
    notes: (await db.precincts.get(precinct_id)).notes,
  });
  await phone.capture("Sent Sam");
  await sync();
  await phone.capture("Unsent Una");
  network.always(noSignal);
  await sync();
  const whole = { names: ["Lent Lou", "Sent Sam", "Unsent Una"], hasDoors: true, notes: "Ours" };
  expect(await held()).toEqual(whole);

  network.mend();
  await rpc(staff, "end_sessions", { target_user_id: captain.id });
  expect(await sync()).toEqual({ kind: "signed-out" });
  expect(await held()).toEqual({ names: ["Unsent Una"], hasDoors: false, notes: null });
  expect(await db.replayLog.count()).toBe(0);
  expect(names(await captain.storedContacts())).toEqual(["Sent Sam"]);

  await device.signIn(captain);
  expect(await sync()).toBeNull();
  expect(await held()).toEqual(whole);
  expect(JSON.stringify(await db.replayLog.toArray())).toContain("Sent Sam");
  expect(names(await captain.storedContacts())).toEqual(["Sent Sam", "Unsent Una"]);
});
