import { expect, test } from "vitest";
import { spellNumber } from "#domain/calls/call-target.ts";
import { calling, dial, newCaller } from "../support/calls.ts";
import { deactivate } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { handBack } from "./helpers.ts";

async function textedAndHandedBack() {
  const { phone, lines, voters, bank, staff } = await calling([["Ada"]]);
  await dial(phone, lines[0], { result: "texted", record_id: voters.Ada.id });
  await handBack(phone);
  const number = voters.Ada.phone;
  const ledger = () =>
    staff.campaign.query(
      "select channel, answer, recorded_by from private.consent_ledger where address = $1 order by 1",
      [number],
    );
  return { caller: phone.owner, bank, number, ledger };
}

test("a reply to stop reaches the consent ledger after the sheet has gone back, once", async () => {
  const { caller, number, ledger } = await textedAndHandedBack();

  await rpc(caller, "record_stop_reply", { number: `+1 ${spellNumber(number)}` });
  await rpc(caller, "record_stop_reply", { number });

  expect(await ledger()).toEqual([
    { channel: "call", answer: "no", recorded_by: caller.id },
    { channel: "text", answer: "no", recorded_by: caller.id },
  ]);
});

test("only an active caller who was given the number can record one", async () => {
  const { caller, bank, number, ledger } = await textedAndHandedBack();
  const stop = (who, typed = number) => rpc(who, "record_stop_reply", { number: typed });

  await expect(stop(await newCaller(bank))).rejects.toThrow("on none of your sheets");
  await expect(stop(caller, "555-0134")).rejects.toThrow("all ten digits");
  await deactivate(bank.staff, caller);
  await expect(stop(caller)).rejects.toThrow("deactivated");
  expect(await ledger()).toEqual([]);
});
