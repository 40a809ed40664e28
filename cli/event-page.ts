import { html } from "hono/html";
import { z } from "zod";
import { campaign } from "#campaign/campaign.ts";
import { eventsPage } from "#campaign/events.ts";
import { socialCardPath } from "#domain/content/site-path.ts";
import { eventBlurb } from "#domain/events/event-words.ts";
import { publicEventSchema } from "#domain/events/public-event.ts";
import type { Backend } from "#local/backend.ts";

// Whatever draws a link's card runs no script, so an event's words must be in the HTML.

type Card = { title: string; description: string };

async function withCard(shell: string, { title, description }: Card): Promise<string> {
  const tags = await html`<title>${title} | ${campaign.name}</title>
    <meta name="description" content="${description}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="${campaign.name}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${campaign.siteUrl + socialCardPath("/events")}">
    <meta name="twitter:card" content="summary_large_image">`;
  return shell
    .replace(/<meta name="description"[^>]*>/, "")
    .replace(/<title>.*?<\/title>/, () => String(tags));
}

/** For a static host, which cannot look an event up. */
export function anyEventPage(shell: string): Promise<string> {
  return withCard(shell, eventsPage.anyEvent);
}

/** Asked as a visitor, so that the card cannot say more than the page. */
async function findEvent(backend: Backend, id: string) {
  if (!z.guid().safeParse(id).success) return undefined;
  const response = await backend.fetch(
    new Request("http://127.0.0.1/rest/v1/rpc/get_public_event", {
      method: "POST",
      headers: { apikey: backend.keys.publishable, "content-type": "application/json" },
      body: JSON.stringify({ event_id: id }),
    }),
  );
  return publicEventSchema.safeParse(await response.json().catch(() => null)).data;
}

export async function eventPage(backend: Backend, shell: string, id: string) {
  const event = await findEvent(backend, id);
  const card = event ? { title: event.title, description: eventBlurb(event) } : eventsPage.anyEvent;
  return { html: await withCard(shell, card), isListed: event?.visibility === "public" };
}
