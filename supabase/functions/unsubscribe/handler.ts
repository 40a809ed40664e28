import { z } from "zod";
import { NIGHTLY_REPORT } from "#domain/report/nightly-link.ts";
import type { Dependencies, EdgeFunction } from "../_shared/dependencies.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { refusal } from "../_shared/refusal.ts";

const FAILURE = "That could not be saved. Please try again.";

async function setOptOut(
  { database }: Dependencies,
  token: string,
  isOptedOut: boolean,
  only: string | null | undefined,
): Promise<Response> {
  const unknown = refusal(404, "not_found", "This link is not one of ours, or was cut short.");
  if (!z.uuid().safeParse(token).success) return unknown;

  const reply = await (only === NIGHTLY_REPORT
    ? database.rpc("stop_nightly_report", { token })
    : database.rpc("set_opt_out", { token, is_opted_out: isOptedOut }));
  if (reply.error) return refusal(500, "failed", FAILURE);
  return reply.data ? Response.json({ isOptedOut }) : unknown;
}

const fromThePage = endpoint({
  openTo: "public",
  // The report is asked for only by someone who is signed in, so its link cannot undo a stop.
  body: z
    .object({
      token: z.string(),
      isOptedOut: z.boolean(),
      only: z.literal(NIGHTLY_REPORT).optional(),
    })
    .refine(({ isOptedOut, only }) => isOptedOut || !only),
  failure: FAILURE,
  answer: (dependencies, { token, isOptedOut, only }) =>
    setOptOut(dependencies, token, isOptedOut, only),
});

/** With a token in its address this is RFC 8058's one click, which comes with no key. */
export const unsubscribe: EdgeFunction = (dependencies) => async (request) => {
  const query = new URL(request.url).searchParams;
  const [token, only] = [query.get("token"), query.get("only")];
  if (token === null) return fromThePage(dependencies)(request);
  if (request.method === "POST") return setOptOut(dependencies, token, true, only);

  // Mail scanners open every link, so a GET only leads to the page with the button.
  const { site } = dependencies.publicUrls();
  const location = `${site}/unsubscribe?${new URLSearchParams({ token, ...(only && { only }) })}`;
  return new Response(null, { status: 303, headers: { location } });
};
