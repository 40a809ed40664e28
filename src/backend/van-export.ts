import { z } from "zod";
import {
  type VanExport,
  vanCells,
  vanExportSchema,
  vanHeader,
  vanLineSchema,
  vanRemarks,
} from "#domain/doors/van-file.ts";
import { type Ask, type Call, parsed } from "./calls.ts";
import { type PagedFile, pagingSchema } from "./export-pages.ts";

const pageSchema = pagingSchema.extend({ rows: z.array(vanLineSchema) });

const stepSchema = z.union([vanExportSchema, z.object({ results: z.null() })]);

/** Newest first. */
export const getVanExports: Call<VanExport[]> = parsed(z.array(vanExportSchema), (client) =>
  client.rpc("get_van_exports"),
);

/** The server keeps its place, so after a failure this goes on with the same export. */
export async function makeVanExport(ask: Ask, step?: number): Promise<VanExport> {
  for (;;) {
    const made = await ask(parsed(stepSchema, (client) => client.rpc("make_van_export", { step })));
    if (made.results !== null) return made;
  }
}

export function vanFile(made: VanExport): PagedFile<z.infer<typeof pageSchema>> {
  const export_id = made.id;
  return {
    name: `van-results-${made.number}`,
    noun: "result",
    header: vanHeader(made),
    page: (after) =>
      parsed(pageSchema, (client) => client.rpc("get_van_export_page", { export_id, after })),
    lines: ({ rows }) => rows.map((line) => vanCells(line, made)),
    remarks: vanRemarks(made),
    whenSaved: (client) => client.rpc("mark_van_export_saved", { export_id }),
  };
}
