// Checked by `tsc`, and never run. It fails on a line that is marked as an error and compiles.

import type { Visit } from "#domain/doors/visit.ts";
import { create, merge, patch, remove } from "#domain/sync/effect.ts";

declare const visit: Visit;
declare const id: string;

create("visits", visit);
patch("supporter_contacts", id, { notes: "Wants a yard sign" });

// @ts-expect-error No synced table has this name.
remove("visit", id);
// @ts-expect-error The row is another table's.
create("events", visit);
// @ts-expect-error The row is not whole.
create("visits", { id });
// @ts-expect-error The value is of the wrong type.
patch("supporter_contacts", id, { do_not_contact: "yes" });

// A field that the row lacks is refused in a variable too, as a mutation's input is.
const withStrayField = { ...visit, weather: "rain" };
const misspelled = { notes: null, do_not_contcat: true };
// @ts-expect-error
create("visits", withStrayField);
// @ts-expect-error
patch("supporter_contacts", id, misspelled);

// @ts-expect-error The field holds no object.
merge("supporter_contacts", id, "notes", {});
// @ts-expect-error The entry is not an interaction.
merge("supporter_contacts", id, "interactions", { [id]: "call" });
