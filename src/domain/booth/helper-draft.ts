import type { ContactForm } from "#domain/contacts/contact-form.ts";
import type { CampaignEvent } from "#domain/events/event.ts";

/** Who began a sign-up, and where, so that it is credited to them whoever finishes it. */
export type Credit = { helperName: string; event: CampaignEvent };

/** A draft from 0.1.0 has no credit. */
export type HelperDraft = ContactForm & { credit?: Credit };
