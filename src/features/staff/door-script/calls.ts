import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { scriptSchema } from "#domain/doors/script.ts";
import type { ScriptContent } from "#domain/doors/script-form.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const SCRIPTS = "scripts";

const versionSchema = scriptSchema.extend({
  writer: z.string().nullable(),
  writer_id: z.string().nullable(),
  created_at: z.string(),
});

export type Version = z.infer<typeof versionSchema>;

/** Newest first. */
function versions(skip: number, take: number): Call<Version[]> {
  return parsed(z.array(versionSchema), (client) => client.rpc("list_scripts", { skip, take }));
}

/** One version, or none. */
export function useLatestVersion(): UseQueryResult<Version[]> {
  return useServerQuery([SCRIPTS, "latest"], versions(0, 1));
}

export function useVersions(): ServerPage<Version> {
  return useServerPage([SCRIPTS, "all"], ({ first, count }) => versions(first, count));
}

export function useAnswerTally(scriptId: string): UseQueryResult<RowFrom<"tally_script">[]> {
  return useServerQuery([SCRIPTS, "tally", scriptId], (client) =>
    client.rpc("tally_script", { script: scriptId }),
  );
}

/** `seen` is the version that the editing began from, or 0. Gives the version that it became. */
export function saveScript(content: ScriptContent, seen: number): Call<number> {
  return (client) => client.rpc("save_script", { content, seen });
}
