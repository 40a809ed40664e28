import { z } from "zod";
import type { Outcome } from "./outcome.ts";

export type PushedMutation = {
  id: string;
  name: string;
  version: number;
  input: unknown;
  /** Its place in the work of one device. */
  device: string;
  seq: number;
  age_ms: number;
  /** What the phone takes the server's time to be, once it has been told. */
  clock_ms?: number;
  /** If `clock_ms` is wrong, it went wrong after this was made. */
  is_time_sure?: true;
  /** Earlier mutations of the same batch that must have been applied. */
  after: string[];
  /** An earlier generation applied it, so it must send nobody a message. */
  is_replay?: true;
};

/** What a database that was never restored calls itself. */
export const FIRST_GENERATION = "first";

export type PushRequest = { mutations: PushedMutation[]; generation: string };

/** The answer to a push that was meant for another generation. None of it was applied. */
export const otherGenerationSchema = z.object({ generation: z.string() });

export const pushResultsSchema = z.array(
  z.discriminatedUnion("status", [
    z.object({ id: z.string(), status: z.enum(["applied", "unknown"]) }),
    z.object({ id: z.string(), status: z.literal("held"), reason: z.string().optional() }),
    z.object({ id: z.string(), status: z.literal("refused"), reason: z.string() }),
  ]),
);

export type PushResult = z.infer<typeof pushResultsSchema>[number];

/** The rows in a page of a pull that names no size. */
export const FULL_PAGE = 2000;

export type PullRequest = {
  tables: string[];
  cursor: unknown;
  page_size: number;
  device: string;
  /** Tables to send whole, whatever the cursor says. */
  afresh?: string[];
};

const tableChangesSchema = z
  .object({
    columns: z.object({ id: z.array(z.string()) }).catchall(z.array(z.unknown())),
    gone: z.array(z.string()),
  })
  .transform(({ columns, gone }) => {
    const named = Object.entries(columns);
    const rowAt = (at: number) =>
      Object.fromEntries(named.map(([name, values]) => [name, values[at]]));
    return { rows: columns.id.map((id, at) => ({ ...rowAt(at), id })), gone };
  });

export const pullPageSchema = z.object({
  /** On the first page of a pass, the tables that it sends whole. Null on later pages. */
  afresh: z.array(z.string()).nullable(),
  changes: z.record(z.string(), tableChangesSchema),
  cursor: z.record(z.string(), z.unknown()),
  more: z.boolean(),
  deactivated: z.boolean().optional(),
  /** The server's date, in days since 1970. */
  day: z.int(),
  /** The server's time, in milliseconds since 1970. */
  time: z.int().optional(),
  /** Named whenever it may have changed. */
  generation: z.string().optional(),
  /** The ids of people who were erased, and of what was recorded about them. */
  erased: z.array(z.string()).default([]),
});

export const keysSchema = z.object({
  /** To seal the replay log with. */
  label: z.string(),
  key: z.string().regex(/^[0-9a-f]{64}$/),
  /** Those of the labels that were asked for. Null for a deactivated account. */
  keys: z.record(z.string(), z.string()).nullable(),
  ticket: z.string().nullable(),
  day: z.int(),
});

/** Replies are unknown until the engine has checked them: anything can answer 200. */
export type Transport = {
  keys(request: { labels: string[] }, signal: AbortSignal): Promise<Outcome<unknown>>;
  push(request: PushRequest, signal: AbortSignal): Promise<Outcome<unknown>>;
  pull(request: PullRequest, signal: AbortSignal): Promise<Outcome<unknown>>;
};

/** Runs `work` while no other tab or worker of this site holds the same name. */
export type Lock = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;
