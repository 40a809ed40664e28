import { expect, test } from "vitest";
import { apiClient, deactivate, newSupporter, newVerifiedSupporter } from "../support/people.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { logged, rpc } from "../support/staff-calls.ts";

const TURF_1 = expect.stringMatching(/^Turf 1, /);

async function offeredTurf() {
  const canvass = await newCanvass(homesOf("Ada"));
  const turf = await canvass.cut();
  const shown = async () => (await canvass.board()).turfs[0].code;
  async function newCode(hours = 4) {
    await rpc(canvass.captain, "make_turf_code", { ...turf, hours });
    return (await shown()).text;
  }
  return {
    ...canvass,
    turf,
    shown,
    newCode,
    code: await newCode(),
    volunteer: await newVerifiedSupporter(),
  };
}

const take = (person, code) => rpc(person, "take_turf", { code });

async function expectRefused(person, code, problem: RegExp) {
  expect((await take(person, code)).problem).toMatch(problem);
  expect(await person.pulled("turf_doors")).toEqual([]);
}

test("a code gives its turf to each verified volunteer, however they space it", async () => {
  const { staff, code, turf, volunteer } = await offeredTurf();
  expect(code).toMatch(/^[A-HJ-NP-Z2-9]{8}$/);
  const typed = ` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();

  for (const person of [volunteer, volunteer, await newVerifiedSupporter()]) {
    expect(await take(person, typed)).toEqual({ turf_id: turf.target_turf_id, name: TURF_1 });
    expect(await person.pulled("turf_doors")).toMatchObject([{ people: [{ name: "Ada Sample" }] }]);
  }
  expect(await logged({ ...staff, id: volunteer.id }, "turf_taken")).toHaveLength(1);
});

test("a code is no use to a visitor, an unverified account or a deactivated one", async () => {
  const { staff, code, volunteer } = await offeredTurf();
  expect((await (await apiClient(staff.campaign)).rpc("take_turf", { code })).error.code).toBe(
    "42501",
  );
  await expectRefused(await newSupporter(), code, /Verify your e-mail/);
  await deactivate(staff, volunteer);
  await expect(take(volunteer, code)).rejects.toThrow(/deactivated/);
});

test("a code expires after its hours, and those who used it in time keep the turf", async () => {
  const { query, code, shown, newCode, volunteer } = await offeredTurf();
  const pass = (time) =>
    query(
      "update private.turf_codes set expires_at = expires_at - $2::text::interval where code = $1",
      [code, time],
    );
  await pass("3 hours 55 minutes");
  await take(volunteer, code);
  await pass("5 minutes");

  await expectRefused(await newVerifiedSupporter(), code, /expired/);
  expect(await shown()).toBeNull();
  expect(await volunteer.pulled("turfs")).toHaveLength(1);
  for (const hours of [0, 169, null])
    await expect(newCode(hours)).rejects.toThrow(/one hour to seven days/);
});

test("a code stops working when it is replaced or withdrawn, or its turf ends", async () => {
  const { captain, turf, code, newCode, volunteer } = await offeredTurf();
  await newCode();
  await expectRefused(volunteer, code, /no longer in use/);
  for (const call of ["withdraw_turf_code", "end_turf"]) {
    const latest = await newCode();
    await rpc(captain, call, turf);
    await expectRefused(volunteer, latest, /no longer in use/);
  }
});

test("someone who was taken off a turf needs a new code to get it back", async () => {
  const { captain, turf, code, newCode, volunteer } = await offeredTurf();
  await take(volunteer, code);
  await rpc(captain, "unassign_turf", { ...turf, target_user_id: volunteer.id });
  await expectRefused(volunteer, code, /has ended/);
  expect(await take(volunteer, await newCode())).toMatchObject({ name: TURF_1 });
});

test("after ten guesses even the right code waits a quarter of an hour, for that person only", async () => {
  const { query, code, volunteer } = await offeredTurf();
  for (let guess = 0; guess < 10; guess++)
    await expectRefused(volunteer, `0000000${guess}`, /not right/);
  await expectRefused(volunteer, code, /Too many tries. Try again in 15 min/);
  expect(await take(await newVerifiedSupporter(), code)).toMatchObject({ name: TURF_1 });

  await query("update private.rate_limits set ends_at = now() where subject = $1", [volunteer.id]);
  expect(await take(volunteer, code)).toMatchObject({ name: TURF_1 });
});
