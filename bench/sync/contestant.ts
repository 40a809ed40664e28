import type { ContactEntry } from "#domain/contacts/contact-form.ts";

export type Person = ContactEntry & { id: string };

export type Edit = Partial<Pick<Person, "contact_name" | "notes">>;

export type Login = { userId: string; token: string };

export type SyncTimes = {
  /** Until the phone has stored the server's answer for the last of its queue. */
  sentMs: number;
  wholeMs: number;
};

/** What each script that runs in Chromium exports. None of them draws anything. */
export type Contestant = {
  open(login: Login): Promise<void>;
  capture(people: Person[]): Promise<void>;
  edit(id: string, changes: Edit): Promise<void>;
  /** Ends once the phone is in sync. A failed request is repeated for as long as it takes. */
  sync(): Promise<SyncTimes>;
  contacts(): Promise<Person[]>;
};
