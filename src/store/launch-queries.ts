import { z } from "zod";
import type { PhoneDatabase } from "./database.ts";

const LAUNCH = "launch";

const joinedSchema = z.object({
  code: z.string(),
  title: z.string(),
  outingId: z.string(),
  turfId: z.string(),
});

/** The launch at which this phone last took turf, so that it can go back for more. */
export type JoinedLaunch = z.infer<typeof joinedSchema>;

export function putJoinedLaunch(db: PhoneDatabase, joined: JoinedLaunch | null): Promise<unknown> {
  return db.settings.put(JSON.stringify(joined), LAUNCH);
}

export async function readJoinedLaunch(db: PhoneDatabase): Promise<JoinedLaunch | null> {
  return joinedSchema.safeParse(JSON.parse((await db.settings.get(LAUNCH)) ?? "null")).data ?? null;
}
