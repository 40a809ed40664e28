import type { Table } from "#domain/import/table.ts";

// The Contact Picker API, which TypeScript's own types lack: https://w3c.github.io/contact-picker/

type Address = { addressLine?: string[]; city?: string; region?: string; postalCode?: string };

type Picked = { name?: string[]; email?: string[]; tel?: string[]; address?: Address[] };

type ContactsManager = {
  getProperties(): Promise<string[]>;
  select(properties: string[], options: { multiple: boolean }): Promise<Picked[]>;
};

const WANTED = ["name", "email", "tel", "address"];

const COLUMNS: Record<string, (person: Picked) => string | undefined> = {
  Name: ({ name }) => name?.find(Boolean),
  "E-mail": ({ email }) => email?.join("\n"),
  Phone: ({ tel }) => tel?.join("\n"),
  Address: ({ address }) => address?.[0]?.addressLine?.join("\n"),
  City: ({ address }) => address?.[0]?.city,
  State: ({ address }) => address?.[0]?.region,
  ZIP: ({ address }) => address?.[0]?.postalCode,
};

export function contactPicker(): ContactsManager | undefined {
  const { contacts } = navigator as { contacts?: ContactsManager };
  return contacts?.select ? contacts : undefined;
}

/** Those whom the person picks, as if they were a file. Null when they pick nobody. */
export async function pickContacts(picker: ContactsManager): Promise<Table | null> {
  const offered = await picker.getProperties();
  const properties = WANTED.filter((property) => offered.includes(property));
  const picked = await picker.select(properties, { multiple: true });
  const rows = picked.map((person, index) => ({
    row: index + 1,
    cells: Object.values(COLUMNS).map((read) => read(person) ?? ""),
  }));
  return rows.length > 0
    ? { headers: Object.keys(COLUMNS), rows, unit: "card", problems: [] }
    : null;
}
