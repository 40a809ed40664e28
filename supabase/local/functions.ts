import type { Dependencies, EdgeFunction, Handler } from "../functions/_shared/dependencies.ts";
import { refusal } from "../functions/_shared/refusal.ts";
import { serviceClient } from "../functions/_shared/service-client.ts";
import { boothSignUp } from "../functions/booth-sign-up/handler.ts";
import { captureLead } from "../functions/capture-lead/handler.ts";
import { dispatchMessages } from "../functions/dispatch-messages/handler.ts";
import { geocodeAddress } from "../functions/geocode-address/handler.ts";
import { matchPeople } from "../functions/match-people/handler.ts";
import { placeContacts } from "../functions/place-contacts/handler.ts";
import { placeDoors } from "../functions/place-doors/handler.ts";
import { placeTurfDoors } from "../functions/place-turf-doors/handler.ts";
import { refreshPhoneBanks } from "../functions/refresh-phone-banks/handler.ts";
import { resendWebhook } from "../functions/resend-webhook/handler.ts";
import { sendContactInvites } from "../functions/send-contact-invites/handler.ts";
import { sendEmailInvite } from "../functions/send-email-invite/handler.ts";
import { sendEnhancedEmails } from "../functions/send-enhanced-emails/handler.ts";
import { sendIssueInvites } from "../functions/send-issue-invites/handler.ts";
import { sendPrecinctInvites } from "../functions/send-precinct-invites/handler.ts";
import { sendQuizInvite } from "../functions/send-quiz-invite/handler.ts";
import { sendSmsInvite } from "../functions/send-sms-invite/handler.ts";
import { trackReferralSuccess } from "../functions/track-referral-success/handler.ts";
import { twilioWebhook } from "../functions/twilio-webhook/handler.ts";
import { unsubscribe } from "../functions/unsubscribe/handler.ts";
import type { Keys } from "./keys.ts";

const FUNCTIONS: Record<string, EdgeFunction> = {
  "booth-sign-up": boothSignUp,
  "capture-lead": captureLead,
  "geocode-address": geocodeAddress,
  "match-people": matchPeople,
  "place-contacts": placeContacts,
  "place-doors": placeDoors,
  "place-turf-doors": placeTurfDoors,
  "refresh-phone-banks": refreshPhoneBanks,
  "track-referral-success": trackReferralSuccess,
  "dispatch-messages": dispatchMessages,
  "send-contact-invites": sendContactInvites,
  "resend-webhook": resendWebhook,
  "send-email-invite": sendEmailInvite,
  "send-sms-invite": sendSmsInvite,
  "twilio-webhook": twilioWebhook,
  "send-enhanced-emails": sendEnhancedEmails,
  "send-issue-invites": sendIssueInvites,
  "send-precinct-invites": sendPrecinctInvites,
  "send-quiz-invite": sendQuizInvite,
  unsubscribe,
};

/** Requests to it are handed over inside this process. Nothing listens there. */
const ORIGIN = "http://127.0.0.1";

type Host = Pick<Dependencies, "settings" | "stopping" | "mailbox"> & {
  api: Handler;
  keys: Keys;
  /** Where the site listens, once it does. */
  address?(): string | undefined;
};

/** The handlers that Supabase would run, each at /functions/v1/<name>. */
export function mountFunctions({ api, keys, address, ...host }: Host): Handler {
  const dependencies: Dependencies = {
    database: serviceClient(ORIGIN, keys.secret, (input, init) => api(new Request(input, init))),
    keys: { publishable: [keys.publishable], secret: [keys.secret] },
    ...host,
    fetch,
    // The site listens on loopback, so a caller from elsewhere has come through a proxy.
    callerHeader: "x-forwarded-for",
    publicUrls() {
      const site = host.settings.mail?.siteUrl ?? address?.() ?? ORIGIN;
      return { site, api: site };
    },
  };
  const handlers = new Map(
    Object.entries(FUNCTIONS).map(([name, make]) => [`/functions/v1/${name}`, make(dependencies)]),
  );

  return async (request) =>
    handlers.get(new URL(request.url).pathname)?.(request) ??
    refusal(404, "not_found", "There is no such function.");
}

/** Calls a function as a scheduler would. True when it says that work is left. */
export async function runJob(functions: Handler, keys: Keys, name: string): Promise<boolean> {
  const init = { method: "POST", headers: { apikey: keys.secret } };
  const response = await functions(new Request(`${ORIGIN}/functions/v1/${name}`, init));
  const report: { more?: boolean } = await response.json();
  return report.more === true;
}

function databaseOf(api: Handler, keys: Keys) {
  return serviceClient(ORIGIN, keys.secret, (input, init) => api(new Request(input, init)));
}

/** One batch, since nothing else reaches an embedded database meanwhile. True when work is left. */
export async function foldTallies(api: Handler, keys: Keys): Promise<boolean> {
  const { data } = await databaseOf(api, keys).rpc("fold_tallies").throwOnError();
  return data;
}

/** A short step, for the same reason. True when there may be another. */
export async function continueWork(api: Handler, keys: Keys): Promise<boolean> {
  const { data } = await databaseOf(api, keys).rpc("continue_work", { step: 200 }).throwOnError();
  return data;
}
