import { z } from "zod";
import { standingsSchema } from "#domain/consent/standing.ts";
import { formatRecipient } from "#domain/messages/message.ts";

/** From `private.summaries_of`: enough of a person to tell them from a namesake. */
export const personSummarySchema = z.object({
  id: z.string(),
  name: z.string().nullable(),
  other_names: z.array(z.string()),
  address: z.string().nullable(),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  /** Of the first of each. */
  standings: standingsSchema,
  kinds: z.array(z.string()),
  voter_id: z.string().nullable(),
  birth_year: z.number().nullable(),
});

export type PersonSummary = z.infer<typeof personSummarySchema>;

const FORM = "Form";

const KINDS: Record<string, string> = {
  voter: "Voter",
  account: "Account",
  contact: "Contact",
  archived: "Archived contact",
  lead: "Lead",
  subscription: "Subscriber",
  imported: "Imported",
  guest: "Event sign-up",
};

export const kindLabel = (kind: string) => KINDS[kind] ?? FORM;

/** Each once, in a fixed order. */
export function kindLabels({ kinds }: PersonSummary): string[] {
  return [...Object.values(KINDS), FORM].filter((label) => kinds.map(kindLabel).includes(label));
}

/** A subscriber may have given no name. */
export function nameOfPerson({ name, emails }: PersonSummary): string {
  return name ?? emails[0] ?? "Someone with no name";
}

/** "Born 1961 · Also Bob Lund". */
export function describeNamesake({ birth_year, other_names }: PersonSummary): string {
  return [
    birth_year && `Born ${birth_year}`,
    other_names.length > 0 && `Also ${other_names.join(", ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** One e-mail address and one number, where they have them. */
export function firstAddresses({ name, emails, phones }: PersonSummary): string[] {
  return [...emails.slice(0, name ? 1 : 0), ...phones.slice(0, 1).map(formatRecipient)];
}
