import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";

const problemSchema = z.object({ problem: z.string() });

const joinedSchema = z.union([problemSchema, z.object({ name: z.string() })]);

export function joinPhoneBank(code: string): Call<z.infer<typeof joinedSchema>> {
  return parsed(joinedSchema, (client) => client.rpc("join_phone_bank", { code }));
}

const takenSchema = z.union([problemSchema, z.object({ sheet_id: z.string() })]);

/** The phone makes the sheet's id, so that a second try takes no second sheet. */
export function takeCallSheet(bank: string, sheet_id: string): Call<z.infer<typeof takenSchema>> {
  return parsed(takenSchema, (client) => client.rpc("take_call_sheet", { bank, sheet_id }));
}

export function returnCallSheet(sheet_id: string): Call<unknown> {
  return (client) => client.rpc("return_call_sheet", { sheet_id });
}

export function recordStopReply(number: string): Call<unknown> {
  return (client) => client.rpc("record_stop_reply", { number });
}
