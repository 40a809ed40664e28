import type { z } from "zod";
import type { Permission } from "#domain/accounts/permissions.ts";
import {
  type Caller,
  callerOf,
  can,
  canOnOwnGround,
  type Person,
  personOf,
  refuseIfCodeIsNeeded,
} from "./caller.ts";
import type { Dependencies, EdgeFunction } from "./dependencies.ts";
import { refusal } from "./refusal.ts";
import { readBody } from "./request-body.ts";
import { traceOf } from "./trace.ts";

type ForKeys<Body> = {
  /** The service may call these too. */
  openTo: Caller;
  answer(dependencies: Dependencies, body: Body, request: Request): Promise<Response>;
};

type ForPeople<Body> = {
  /** Anyone who is signed in, or those with this permission across the whole campaign. */
  openTo: "person" | Permission;
  /** Also those who have the permission in some counties. `answer` must keep to them. */
  keepsToGround?: true;
  answer(dependencies: Dependencies, body: Body, person: Person): Promise<Response>;
};

type Common<Body> = {
  body: z.ZodType<Body>;
  mostBytes?: number;
  /** All that the caller is told when something breaks. */
  failure: string;
};

type Endpoint<Body> = Common<Body> & (ForKeys<Body> | ForPeople<Body>);

// Any origin will do: callers prove themselves by headers, never by cookies.
const ALWAYS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after",
  "cache-control": "no-store",
};

const PREFLIGHT = {
  "access-control-allow-methods": "POST",
  // The wildcard does not cover authorization.
  "access-control-allow-headers": "authorization, *",
  "access-control-max-age": "86400",
};

/** Logs a fault, and answers with `failure`. */
export function brokeDown(request: Request, error: unknown, failure: string): Response {
  console.error(`${new URL(request.url).pathname} failed: ${traceOf(error)}`);
  return refusal(500, "failed", failure);
}

function isForPeople<Body>(
  definition: Endpoint<Body>,
): definition is Common<Body> & ForPeople<Body> {
  return definition.openTo !== "public" && definition.openTo !== "service";
}

async function respond<Body>(
  definition: Endpoint<Body>,
  dependencies: Dependencies,
  request: Request,
): Promise<Response> {
  if (request.method === "OPTIONS") return new Response(null, { status: 204, headers: PREFLIGHT });
  if (request.method !== "POST") {
    return refusal(405, "invalid", "Only POST is answered here.", { allow: "POST, OPTIONS" });
  }

  const caller = await callerOf(dependencies, request);
  if (!caller) return refusal(401, "invalid", "Send the project's key in the apikey header.");
  if (definition.openTo === "service" && caller !== "service") {
    return refusal(403, "invalid", "This needs the project's secret key.");
  }

  if (!isForPeople(definition)) {
    const read = await readBody(request, definition.body, definition.mostBytes);
    return "refused" in read ? read.refused : definition.answer(dependencies, read.body, request);
  }

  const person = await personOf(dependencies, request);
  if (!person) return refusal(401, "signed_out", "Sign in first.");
  if (definition.openTo !== "person") {
    const may = definition.keepsToGround ? canOnOwnGround : can;
    const refused = (await may(dependencies, person, definition.openTo))
      ? await refuseIfCodeIsNeeded(dependencies, person)
      : refusal(403, "not_allowed", "Only staff can do this.");
    if (refused) return refused;
  }
  const read = await readBody(request, definition.body, definition.mostBytes);
  return "refused" in read ? read.refused : definition.answer(dependencies, read.body, person);
}

/** Makes a function whose `answer` sees only a checked caller and a parsed body. */
export function endpoint<Body>(definition: Endpoint<Body>): EdgeFunction {
  return (dependencies) => async (request) => {
    const response = await respond(definition, dependencies, request).catch((error: unknown) =>
      brokeDown(request, error, definition.failure),
    );
    for (const [name, value] of Object.entries(ALWAYS)) response.headers.set(name, value);
    return response;
  };
}
