/** The forms that keep what is being typed. */
const FORMS = {
  capture: "New contact",
  helper: "Contact that a helper began",
  visit: "Result at a door",
  call: "Result of a call",
  text: "Text to a voter",
  door: "Door's address",
  errand: "Result of an errand",
  walkin: "Walk-in at a shift",
  sheet: "Contacts from an event",
  invitees: "People to invite",
  pasted: "List to import",
  friend: "Contact for your network",
  invitation: "Invitation message",
  address: "Quick e-mail invite",
  edit: "Edited contact",
  profile: "Contact's profile",
  share: "Message to a contact",
  settings: "Precinct settings",
  application: "Captain application",
  article: "News article",
  voting: "How to vote",
  goals: "Goals",
  quiz: "Quiz",
  script: "Script",
  announcement: "Announcement",
  answer: "Answer to a text",
  note: "Note on a person",
  list: "List",
  event: "Event",
};

type Form = keyof typeof FORMS;

/** The form, and the id of what it is about if there can be several. */
export type DraftKey = Form | `${Form} ${string}`;

export function draftKey(form: Form, about: string): DraftKey {
  return `${form} ${about}`;
}

export function readDraftKey(key: DraftKey): { form: Form; label: string; about: string } {
  const [form, about = ""] = key.split(" ") as [Form, string?];
  return { form, label: FORMS[form], about };
}

/** What a draft keeps for itself, and nobody typed. */
const BOOKKEEPING = /^(key$|id$|precinct_id$|credit$|sheet$|whom$|seen)/;

export function typedIn(draft: unknown): string[] {
  if (typeof draft === "string") return draft.trim() ? [draft] : [];
  if (typeof draft !== "object" || draft === null) return [];
  return Object.entries(draft).flatMap(([name, part]) =>
    BOOKKEEPING.test(name) ? [] : typedIn(part),
  );
}
