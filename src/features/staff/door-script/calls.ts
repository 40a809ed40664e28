import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import { scriptSchema } from "#domain/doors/script.ts";

/** The first part of the key of every query here. */
export const SCRIPTS = "scripts";

const versionSchema = scriptSchema.extend({
  writer: z.string().nullable(),
  created_at: z.string(),
});

export type Version = z.infer<typeof versionSchema>;

/** Newest first. */
export function versions(skip: number, take: number): Call<Version[]> {
  return parsed(z.array(versionSchema), (client) => client.rpc("list_scripts", { skip, take }));
}
