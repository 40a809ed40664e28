import { z } from "zod";
import { fold } from "#domain/formats/text.ts";
import type { Filter } from "#domain/lists/filter.ts";
import {
  describeLeftOut,
  HOUSEHOLD_COLUMNS,
  householdSchema,
  labelLines,
  leftOutSchema,
  mailingTo,
} from "#domain/lists/households.ts";
import { exportedPersonSchema, peopleTable } from "#domain/lists/people-columns.ts";
import { ELECTION_KINDS, type ElectionKind } from "#domain/voters/voter-facts.ts";
import { type Ask, parsed } from "./calls.ts";
import { type PagedFile, pagingSchema } from "./export-pages.ts";

export type ListRequest = {
  /** Asking again with the same one goes on with the same export, and logs no other. */
  id: string;
  filter: Filter;
  /** The list's, if it has one. */
  name: string | undefined;
  /** For an address that names none. */
  homeState: string;
};

const kindSchema = z.enum(Object.keys(ELECTION_KINDS) as ElectionKind[]);

const peoplePlanSchema = z.object({
  phones: z.int(),
  elections: z.array(z.object({ kind: kindSchema, day: z.string() })),
  kept_columns: z.array(z.string()),
});

const peoplePageSchema = pagingSchema.extend({ rows: z.array(exportedPersonSchema) });

const householdsPageSchema = pagingSchema.extend({ rows: z.array(householdSchema) });

function start<Plan>(schema: z.ZodType<Plan>, { id, filter, name }: ListRequest, layout: string) {
  const request = { export_id: id, filter, layout, list_name: name };
  return parsed(schema, (client) => client.rpc("start_list_export", request));
}

function pagesOf<Page>(schema: z.ZodType<Page>, { id }: ListRequest) {
  return (after: Record<string, string> | undefined) =>
    parsed(schema, (client) => client.rpc("get_list_export_page", { export_id: id, after }));
}

function fileName({ name = "" }: ListRequest, layout: string): string {
  return [...(fold(name).match(/[\p{Letter}\d]+/gu) ?? []), layout].join("-");
}

export async function peopleFile(
  ask: Ask,
  request: ListRequest,
  layout: "people" | "voters" = "people",
): Promise<PagedFile<z.infer<typeof peoplePageSchema>>> {
  const shape = await ask(start(peoplePlanSchema, request, layout));
  const { header, cellsOf } = peopleTable(shape, request.homeState);
  return {
    name: fileName(request, layout),
    noun: layout === "people" ? "person" : "voter",
    nouns: layout,
    header,
    page: pagesOf(peoplePageSchema, request),
    lines: ({ rows }) => rows.map(cellsOf),
  };
}

export async function householdsFile(
  ask: Ask,
  request: ListRequest,
): Promise<PagedFile<z.infer<typeof householdsPageSchema>>> {
  const leftOut = await ask(start(leftOutSchema, request, "households"));
  return {
    name: fileName(request, "households"),
    noun: "household",
    header: Object.keys(HOUSEHOLD_COLUMNS),
    page: pagesOf(householdsPageSchema, request),
    lines: ({ rows }) =>
      rows
        .map((household) => mailingTo(household, request.homeState))
        .map((mailing) => Object.values(HOUSEHOLD_COLUMNS).map((cell) => cell(mailing))),
    remarks: describeLeftOut(leftOut),
  };
}

/** Each label's lines. The server refuses a list too long to hold and print at once. */
export async function fetchLabels(
  ask: Ask,
  request: ListRequest,
): Promise<{ labels: string[][]; remarks: string[] }> {
  const leftOut = await ask(start(leftOutSchema, request, "labels"));
  const labels: string[][] = [];
  let after: Record<string, string> | undefined;
  do {
    const { rows, next } = await ask(pagesOf(householdsPageSchema, request)(after));
    labels.push(...rows.map((household) => labelLines(mailingTo(household, request.homeState))));
    after = next ?? undefined;
  } while (after);
  return { labels, remarks: describeLeftOut(leftOut) };
}
