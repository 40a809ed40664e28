import { NOT_HOME } from "#domain/doors/visit.ts";
import { addBank, callInput, takeSheet } from "../../support/calls.ts";
import type { Campaign } from "../../support/campaign.ts";
import { askOnTheWeb, giveRoute } from "../../support/errands.ts";
import { applicationInput, eventInput, newSupporter } from "../../support/people.ts";
import { addQuiz } from "../../support/quizzes.ts";
import { homesOf, newCanvass } from "../../support/rounds.ts";
import { booked, hoursFromNow, plannedEvent } from "../../support/shifts.ts";
import { rpc } from "../../support/staff-calls.ts";

export type World = Awaited<ReturnType<typeof smallWorld>>;

const id = () => crypto.randomUUID();

/** A captain with turf, and a row or two of everything that reaches their phone. */
export async function smallWorld(campaign: Campaign) {
  const { query } = campaign;
  const { staff, captain, precinctId, cut } = await newCanvass(homesOf("Ada", "Bo"), campaign);
  await rpc(captain, "assign_turf", { ...(await cut()), target_user_id: captain.id });
  const questions = [{ text: "Will you vote?", choices: ["Yes", "No"] }];
  await rpc(staff, "save_script", { content: { opening: "Hello", questions }, seen: 0 });
  const quizId = await addQuiz(campaign, { questions: 1 });
  const [{ edition }] = await query("select edition from public.quizzes where id = $1", [quizId]);
  const [{ id: otherPrecinctId }] = await query(
    "insert into public.precincts (pctid_txt, name, county) values ('2', '2', 'Clay') returning id",
  );
  const [script] = await captain.pulled("scripts");
  const [door, closed] = await captain.pulled("turf_doors");
  const [contactId, invitedId, addedDoorId, visitId] = [id(), id(), id(), id()];
  const details = { contact_phone_number: "712-555-0134", address: "1 Main St" };
  await captain.addContact({
    id: contactId,
    precinct_id: precinctId,
    is_personal: true,
    ...details,
  });
  const consents = [
    { channel: "email", address: "pat@example.com", granted: true, wording: "Yes" },
  ];
  await captain.addContact({ id: invitedId, consents });

  const bank = await addBank(staff, [["Cy"]]);
  await rpc(staff, "add_bank_caller", { bank: bank.id, caller: captain.id });
  await takeSheet(captain, bank);
  const [line] = await captain.pulled("call_lines");
  const call = callInput(line, { result: "left_message" });

  const [stopReply] = await query(
    `select gen_random_uuid() as id, '${line.number}' as number, private.proof_of_number('${line.number}') as phone_proof`,
  );

  const address = { house_number: "9", street: "Oak St", unit: "", city: "Ames", zip_code: "" };
  const work = [
    ["event.create", eventInput()],
    [
      "door.add",
      { id: addedDoorId, turf_id: door.turf_id, ...address, longitude: -95, latitude: 43 },
    ],
    [
      "visit.record",
      { ...NOT_HOME, id: visitId, turf_door_id: door.id, answers: [0], script_id: script.id },
    ],
    ["visit.record", { ...NOT_HOME, id: id(), turf_door_id: closed.id, result: "do_not_walk" }],
    ["call.record", call],
    ["contact.profile", { id: invitedId, changes: { stance_economy: "Prices" }, seen: {} }],
    ["contact.reach", { id: id(), contact_id: invitedId, kind: "call" }],
    ["invite.share", { contact_id: invitedId, quiz_id: quizId, message: "Try this" }],
    ["quiz.attempt", { id: id(), quiz_id: quizId, edition, answers: ["Right"] }],
    ["captain.apply", applicationInput(otherPrecinctId)],
  ];
  for (const [name, input] of work) {
    const outcome = await captain.attempt(name, input);
    if (outcome !== "applied") throw new Error(`${name} was not applied: ${outcome}`);
  }

  const friend = await newSupporter(campaign);
  const file = JSON.stringify({ path: "map", bytes: 1, sha256: "0" });
  for (const statement of [
    `update public.supporter_contacts set status = 'invited' where id = '${invitedId}'`,
    `insert into private.friend_answers (contact_id, answered_by, answer, name, was_ever_confirmed)
    values ('${invitedId}', '${captain.id}', 'confirmed', 'Pat Lee', true)`,
    "update public.profiles set allow_name_featured = true",
    "update public.precinct_captain_applications set status = 'declined'",
    `insert into private.former_precincts values (gen_random_uuid(), '${precinctId}')`,
    `insert into public.maps (id, source, vintage, is_sample, bounds, tiles, boundaries, basemap)
    values (gen_random_uuid(), 'Test', '2026', true, '[0, 0, 1, 1]', '${file}', '${file}', '${file}')`,
    `insert into public.user_actions (user_id, action_type, points_earned, award_key)
    values ('${captain.id}', 'photo_uploaded', 50, 'photo')`,
    `insert into public.referrals (referrer_id, referred_id, status)
    select one.id, other.id, 'pending' from public.activists as one, public.activists as other
    where (one.user_id, other.user_id) = ('${captain.id}', '${friend.id}')`,
    `insert into public.precinct_invite_campaigns (campaign_name, target_precincts)
    values ('Spring', '{${precinctId}}')`,
  ]) {
    await query(statement);
  }

  const { shiftIds } = await plannedEvent(campaign, {
    hosts: [captain],
    shifts: [{ starts_at: hoursFromNow(-1) }, { capacity: 5 }],
    details: { lon: -93.6, lat: 42, host_phone: "712-555-0136" },
  });
  await booked(campaign, shiftIds[0], captain);
  const rsvp = await booked(campaign, shiftIds[0], { phone: "712-555-0137" });
  const walkIn = await booked(campaign, shiftIds[0], { name: "Walker Out" }, "roster");

  await askOnTheWeb(campaign);
  await giveRoute(staff, captain);
  const [stop] = await captain.pulled("errands");
  const errand = { id: id(), stop_id: stop.id, errand_id: stop.errand_id };
  await captain.attempt("errand.record", { ...errand, result: "could_not", reason: "other" });

  const rows = { contactId, invitedId, quizId, edition, script, door, addedDoorId, visitId };
  return {
    campaign,
    staff,
    captain,
    precinctId,
    otherPrecinctId,
    shiftIds,
    rsvp,
    walkIn,
    stop,
    errand,
    line,
    call,
    stopReply,
    ...rows,
  };
}
