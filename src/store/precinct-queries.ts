import type { Collection } from "dexie";
import type { Contact } from "#domain/contacts/contact.ts";
import type { DistrictMap } from "#domain/geo/district-map.ts";
import type { Application } from "#domain/precincts/captain-application.ts";
import { type Captaincy, captaincyIn } from "#domain/precincts/captaincy.ts";
import type { ListedPrecinct, Precinct } from "#domain/precincts/precinct.ts";
import { countByStatus } from "#domain/precincts/precinct-insights.ts";
import { type Delivery, unsentRows } from "#domain/sync/delivery.ts";
import type { PhoneDatabase } from "./database.ts";

export async function listPrecincts(db: PhoneDatabase): Promise<ListedPrecinct[]> {
  const [precincts, activity, [owner]] = await Promise.all([
    db.precincts.toArray(),
    db.activity.toArray(),
    db.activists.toArray(),
  ]);
  const statuses = new Map(activity.map(({ id, status }) => [id, status]));
  return precincts.map((precinct) => ({
    ...precinct,
    activity: statuses.get(precinct.id) ?? "inactive",
    isHome: precinct.id === owner?.precinct_id,
  }));
}

export function contactsIn(db: PhoneDatabase, precincts: Precinct[]): Collection<Contact, string> {
  return db.supporter_contacts.where("precinct_id").anyOf(precincts.map(({ id }) => id));
}

export type TalliedPrecinct = ListedPrecinct & Record<"contacts" | "invited" | "joined", number>;

export type TalliedCaptaincy = Captaincy<TalliedPrecinct>;

/** The precincts that the phone's owner captains, with the contacts that it holds in each. */
export async function tallyCaptaincy(db: PhoneDatabase): Promise<TalliedCaptaincy> {
  const captaincy = captaincyIn(await listPrecincts(db));
  const precincts = await Promise.all(
    captaincy.precincts.map(async (precinct) => {
      const contacts = await db.supporter_contacts
        .where("precinct_id")
        .equals(precinct.id)
        .toArray();
      const { invited, joined } = countByStatus(contacts);
      return { ...precinct, contacts: contacts.length, invited, joined };
    }),
  );
  return { ...captaincy, precincts };
}

/** By the database's id first, then by the boundary file's, then as the heir of an old one. */
export async function findPrecinct(db: PhoneDatabase, id: string): Promise<Precinct | null> {
  return (
    (await db.precincts.get(id)) ??
    (await db.precincts.get({ pctid_txt: id })) ??
    (await db.precincts.filter(({ former_ids }) => former_ids.includes(id)).first()) ??
    null
  );
}

/** The server's map as of the last sync. The phone may still hold the files of an older one. */
export async function newestMap(db: PhoneDatabase): Promise<DistrictMap | null> {
  return (await db.maps.toCollection().first()) ?? null;
}

export type ApplicationState = { application: Application; delivery: Delivery["state"] };

/** The one that is waiting for an answer, or else the last that had one. */
export async function latestApplication(
  db: PhoneDatabase,
  precinctId: string,
): Promise<ApplicationState | null> {
  const applications = (await db.applications.toArray())
    .filter(({ precinct_id }) => precinct_id === precinctId)
    .sort((a, b) => b.created_at.localeCompare(a.created_at));
  const application = applications.find(({ status }) => status === "pending") ?? applications[0];
  if (!application) return null;
  const unsent = unsentRows(await db.outbox.toArray(), "applications");
  return { application, delivery: unsent.get(application.id)?.state ?? "sent" };
}
