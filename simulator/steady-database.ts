// PostgreSQL's clock and chance would keep a seed from replaying its run, so a throwaway database gets
// its own `now` and `gen_random_uuid`. Outside a run they are the real ones.

const RUNS_TIME = "nullif(current_setting('simulator.time', true), '')";

/** It must come before the migrations, which bind some calls for good. */
export const STEADY_FUNCTIONS = `
  alter function pg_catalog.now rename to real_now;
  create function pg_catalog.now() returns timestamptz language sql stable parallel safe
  return coalesce(${RUNS_TIME}::timestamptz, real_now());

  alter function pg_catalog.gen_random_uuid rename to real_random_uuid;
  create function pg_catalog.gen_random_uuid() returns uuid language sql
  return coalesce(
    overlay(overlay(
      md5(${RUNS_TIME} || set_config('simulator.id', md5(concat(current_setting('simulator.id', true))), true))
      placing '4' from 13) placing '8' from 17
    )::uuid,
    real_random_uuid()
  )`;

/** For a transaction's start. Its ids come from its time, so no two may have the same. */
export const at = (time: number) => `set local simulator.time = '${new Date(time).toISOString()}'`;
