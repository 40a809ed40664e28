import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";

/** The only paths that reach lite, whose others need no key and show the database's password. */
export const MEGABYTES_ALLOWED = { "/auth/v1": 1, "/rest/v1": 2, "/storage/v1": 50 };

type Handler = (request: Request) => Promise<Response>;

export function gateway(lite: Handler): Handler {
  const routes = new Hono();
  for (const [prefix, megabytes] of Object.entries(MEGABYTES_ALLOWED)) {
    const message = `The request is larger than ${megabytes} MB.`;
    routes.all(
      `${prefix}/*`,
      bodyLimit({
        maxSize: megabytes * 1_000_000,
        onError: (context) => context.json({ code: "PT413", message }, 413),
      }),
      (context) => lite(context.req.raw),
    );
  }
  return async (request) => routes.fetch(request);
}
