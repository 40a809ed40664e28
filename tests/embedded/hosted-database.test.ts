import { expect, test, vi } from "vitest";
import { openBackend } from "#local/backend.ts";
import { scratchFolder } from "../support/folders.ts";

// With the driver replaced, not even a broken guard can reach these hosts.
const connect = vi.hoisted(() => vi.fn());
vi.mock("@supabase/lite/postgres", () => ({ createPostgresConnection: connect }));

test.for([
  "db.example.supabase.co:5432",
  "example.pooler.supabase.com:6543",
  "DB.EXAMPLE.SUPABASE.CO.",
])("a DATABASE_URL at %s is refused before any connection", async (host) => {
  const databaseUrl = `postgres://postgres:secret@${host}/postgres`;
  await expect(openBackend({ dataDir: scratchFolder(), databaseUrl })).rejects.toThrow(
    /points at a Supabase project/,
  );
  expect(connect).not.toHaveBeenCalled();
});
