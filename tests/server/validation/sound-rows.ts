import { z } from "zod";
import { ACCOUNT_RULES } from "#domain/accounts/account-form.ts";
import { consentSchema } from "#domain/consent/consent.ts";
import { contactFieldsSchema } from "#domain/contacts/contact.ts";
import { checkArticle } from "#domain/content/article.ts";
import { eventFieldsSchema } from "#domain/events/event.ts";
import { checkPublicForm } from "#domain/inbox/public-forms.ts";
import { campaignSchema } from "#domain/messages/bulk-invitation.ts";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { applicationFormSchema } from "#domain/precincts/captain-application.ts";
import { helpRules, SITE_FORM_RULES } from "#widgets/inbox/site-form-rules.ts";
import type { Supporter } from "../../support/people.ts";
import { ANSWERS, CONSENT, CONTACT, EVENT_DIFFERENCES, type Sound } from "./sound-mutations.ts";
import type { World } from "./world.ts";

/**
 * A row that the table API takes: `input` is what the app checks by `isValid`, and `fixed` is the rest.
 * With `where` it is an update. The captain writes it, unless it is `by` someone else.
 */
export type SoundRow = Sound & {
  isValid(input): boolean;
  fixed?: object;
  where?: string;
  by?: Supporter;
};

const EVERY_FIELD = [""];

const fits = (schema: z.ZodType) => (input) => schema.safeParse(input).success;

/** Forms tidy what is typed, so they send only what tidying leaves as it is. */
function sentBy(checkForm) {
  return (input) => {
    const typed = Object.entries(input ?? {});
    if (typed.length === 0 || typed.some(([, text]) => typeof text !== "string")) return false;
    const { ok, value } = checkForm(input);
    return ok && typed.every(([field, text]) => value[field] === text);
  };
}

// No phone reads these, and other sites' forms may send them a phone number in any spelling.
function publicForm(rules, fixed = {}): SoundRow {
  const SAMPLES = { line: "Pat", text: "Hello", email: "pat@example.com", phone: "712-555-0134" };
  const typed = Object.entries(rules).filter(([, { kind }]) => kind in SAMPLES);
  return {
    input: Object.fromEntries(typed.map(([field, { kind }]) => [field, SAMPLES[kind]])),
    fixed,
    isValid: sentBy((values) => checkPublicForm(rules, values)),
    serverAsksLess: EVERY_FIELD,
  };
}

export function soundRows(world: World): Record<string, SoundRow> {
  const { captain, staff, contactId: contact_id, precinctId } = world;
  const own = `user_id = '${captain.id}'`;
  const contact = {
    input: { ...CONTACT, relationship: "Friend" },
    isValid: fits(contactFieldsSchema),
  };
  const { firstName, lastName, email, address, city } = ACCOUNT_RULES;
  const agreed = { email_consent: "Yes" };
  return {
    "insert business_card_contacts": publicForm(SITE_FORM_RULES.card, agreed),
    "insert contact_consents": {
      input: CONSENT,
      fixed: { contact_id, given_where: "A fair" },
      isValid: fits(consentSchema),
      serverAsksMore: ["address", "wording"],
    },
    "insert contact_messages": publicForm(SITE_FORM_RULES.message),
    "insert events": {
      input: {
        event_type: "Rally",
        location: "Ames",
        precinct_id: precinctId,
        starts_on: "2099-07-04",
        ends_on: "2099-07-04",
      },
      isValid: fits(eventFieldsSchema),
      ...EVENT_DIFFERENCES,
    },
    "insert invitations": {
      input: { message: "Come" },
      fixed: { contact_id },
      isValid: fits(z.object({ message: invitationMessageSchema })),
    },
    "insert issue_petitions": {
      input: { name: "Pat", email: "pat@example.com", address: "1 Main St" },
      fixed: { issue_id: "energy" },
      isValid: fits(z.object({ name: firstName, email, address })),
      // It joins two names, and the parts of an address.
      serverAsksLess: ["name", "address"],
    },
    "insert media_contacts": publicForm(SITE_FORM_RULES.press),
    "insert news_articles": {
      input: {
        title: "News",
        url: "https://example.com/a",
        publication_name: "The Times",
        featured_quote: "Good",
      },
      by: staff,
      isValid: sentBy((form) =>
        checkArticle({
          title: "",
          url: "",
          publication_name: "",
          featured_quote: "",
          ...form,
          published_date: "",
        }),
      ),
      // It does not tidy.
      serverAsksLess: EVERY_FIELD,
    },
    "insert precinct_captain_applications": {
      input: ANSWERS,
      fixed: { precinct_id: world.otherPrecinctId },
      isValid: fits(applicationFormSchema),
    },
    "insert precinct_invite_campaigns": {
      input: { campaign_name: "Fall", message_template: "Come" },
      fixed: { target_precincts: [precinctId] },
      by: staff,
      isValid: fits(campaignSchema),
      // The dialog asks for the name itself. A script's campaign may use the stock words.
      serverAsksMore: ["campaign_name"],
      serverAsksLess: ["message_template"],
    },
    "insert subscriptions": publicForm(SITE_FORM_RULES.subscription, agreed),
    "insert supporter_contacts": contact,
    "insert volunteer_requests": publicForm(helpRules("yard-sign"), { interest: "yard-sign" }),
    "update activists": {
      input: { address: "1 Main St", city: "Ames" },
      where: own,
      isValid: fits(z.object({ address, city })),
      // The district search saves a longer one than the sign-up does.
      serverAsksLess: ["address"],
    },
    "update precinct_invite_campaigns": {
      input: { campaign_status: "completed" },
      where: "true",
      by: staff,
      isValid: fits(z.object({ campaign_status: z.enum(["active", "completed"]) })),
    },
    "update profiles": {
      input: { first_name: "Pat", last_name: "Lee" },
      where: own,
      isValid: fits(z.object({ first_name: firstName, last_name: lastName })),
      // An account can be made with no name.
      serverAsksLess: ["first_name", "last_name"],
    },
    "update supporter_contacts": { ...contact, where: `id = '${contact_id}'` },
  };
}
