import type { Handler } from "../functions/_shared/dependencies.ts";
import type { FunctionSettings } from "../functions/_shared/settings.ts";
import { type BackgroundJob, startBackgroundJob } from "./background-job.ts";
import { continueWork, foldTallies, mountFunctions, runJob } from "./functions.ts";
import { gateway } from "./gateway.ts";
import type { Keys } from "./keys.ts";
import { createMailbox, type Mailbox } from "./mailbox.ts";

export type ServiceOptions = FunctionSettings & {
  /** Runs the jobs of schemas/deployment/schedule.sql, as Supabase's scheduler does. Mail is sent either way. */
  runsJobs?: boolean;
};

export type Services = {
  fetch: Handler;
  /** Absent when mail goes to a provider. */
  mailbox: Mailbox | undefined;
  /** Mail waits for this, because its links need the address at which the site listens. */
  startMail(address: string): void;
  stop(): Promise<void>;
};

/** How soon a retry that has fallen due is noticed. */
const MAIL_EVERY_MS = 5000;

const TALLY_EVERY_MS = 5000;

const CONTINUE_EVERY_MS = 5000;

/** A pull is a POST too, but every open phone sends one each minute and it writes nothing. */
function mayWriteThrough(apis: string[], { method, url }: Request): boolean {
  const { pathname } = new URL(url);
  const isRead =
    ["GET", "HEAD", "OPTIONS"].includes(method) || /\/sync_(pull|keys)$/.test(pathname);
  return apis.some((api) => pathname.startsWith(`/${api}/v1/`)) && !isRead;
}

/** What Supabase puts around its APIs: the gateway, the functions and their schedule. */
export function startServices(lite: Handler, keys: Keys, options: ServiceOptions): Services {
  const { runsJobs, ...settings } = options;
  const stopping = new AbortController();
  const mailbox = settings.mail?.provider ? undefined : createMailbox();
  let address: string | undefined;
  let mailing: BackgroundJob | undefined;
  // Functions reach lite directly, so that the job's own writes do not set it off again.
  const functions = mountFunctions({
    api: lite,
    keys,
    settings,
    stopping: stopping.signal,
    mailbox,
    address: () => address,
  });
  const routes = gateway(lite, functions);
  const placing = runsJobs
    ? startBackgroundJob(() => runJob(functions, keys, "place-contacts"))
    : null;
  const matching = runsJobs
    ? startBackgroundJob(() => runJob(functions, keys, "match-people"))
    : null;
  const refreshing = runsJobs
    ? startBackgroundJob(() => runJob(functions, keys, "refresh-phone-banks"))
    : null;
  const tallying = runsJobs
    ? startBackgroundJob(() => foldTallies(lite, keys), TALLY_EVERY_MS)
    : null;
  const continuing = runsJobs
    ? startBackgroundJob(() => continueWork(lite, keys), CONTINUE_EVERY_MS)
    : null;
  // A job of its own, since one batch of doors can keep the Census busy for minutes.
  const geocoding =
    runsJobs && settings.geocoder
      ? startBackgroundJob(() => runJob(functions, keys, "place-doors"))
      : null;

  return {
    mailbox,
    startMail(listeningAt) {
      address = listeningAt;
      const dispatch = () => runJob(functions, keys, "dispatch-messages");
      mailing ??= startBackgroundJob(dispatch, MAIL_EVERY_MS);
    },
    async fetch(request) {
      const response = await routes(request);
      if (!response.ok) return response;
      if (mayWriteThrough(["rest"], request)) placing?.poke();
      if (request.url.endsWith("/finish_voter_import")) geocoding?.poke();
      if (mayWriteThrough(["rest", "auth", "functions"], request)) {
        mailing?.poke();
        matching?.poke();
      }
      return response;
    },
    async stop() {
      stopping.abort();
      const jobs = [placing, geocoding, matching, refreshing, tallying, continuing, mailing];
      await Promise.all(jobs.map((job) => job?.stop()));
    },
  };
}
