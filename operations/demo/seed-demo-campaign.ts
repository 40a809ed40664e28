import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { campaign } from "#campaign/campaign.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { DEMO_PASSWORD, demoAccounts } from "./accounts.ts";
import { addAccount } from "./add-account.ts";
import { addOutlyingVoters, type OutlyingPlace } from "./add-outlying-voters.ts";
import { addSampleBallots } from "./add-sample-ballots.ts";
import { addSampleCalls } from "./add-sample-calls.ts";
import { addSampleCanvass } from "./add-sample-canvass.ts";
import { addSampleErrands } from "./add-sample-errands.ts";
import { addSampleGoals } from "./add-sample-goals.ts";
import { addSampleGuide } from "./add-sample-guide.ts";
import { addSampleInbox } from "./add-sample-inbox.ts";
import { addSampleNews } from "./add-sample-news.ts";
import { addSampleReferrals } from "./add-sample-referrals.ts";
import { addSampleSaturday } from "./add-sample-saturday.ts";
import { addSampleScripts } from "./add-sample-scripts.ts";
import { addSampleStories } from "./add-sample-stories.ts";
import { addSampleTeam } from "./add-sample-team.ts";
import { addSampleWeeks } from "./add-sample-weeks.ts";
import { organizePrecincts } from "./organize-precincts.ts";
import { samplePerson } from "./sample-people.ts";

type Database = Kysely<unknown>;

async function addEvents(database: Database): Promise<string[]> {
  const pastEventIds: string[] = [];
  for (const event of campaign.sampleEvents) {
    const id = randomUUID();
    await sql`
      insert into public.events (id, event_type, location, precinct_id, starts_on, ends_on)
      values (
        ${id}, ${event.type}, ${`${event.place} (sample)`},
        (
          select id
          from public.precincts
          where county = ${event.county}
          order by name ilike ${`${event.town}%`} desc, name
          limit 1
        ),
        current_date + ${event.inDays}::integer,
        current_date + ${event.inDays + event.days - 1}::integer
      )
    `.execute(database);
    if (event.inDays < 0) pastEventIds.push(id);
  }
  return pastEventIds;
}

async function addContact(
  database: Database,
  { ownerId, eventId, index }: { ownerId: string; eventId: string | undefined; index: number },
): Promise<void> {
  const person = samplePerson(index);
  await sql`
    with contact as (
      insert into public.supporter_contacts (
        supporter_id, is_personal, event_id, precinct_id, contact_name, contact_email,
        contact_phone_number, relationship, notes, source, created_at
      )
      select
        ${ownerId}::uuid, false, id, precinct_id, ${person.name}::text, ${person.email}::text,
        ${person.phone}::text, 'Met at Event', ${person.notes}::text,
        'Event: ' || event_type || ' - ' || location,
        starts_on + interval '16 hours' + ${index}::integer * interval '4 minutes'
      from public.events
      where id = ${eventId ?? null}
      returning *
    )
    insert into public.contact_consents (
      contact_id, channel, address, granted, wording, given_at, given_where, recorded_by
    )
    select id, 'email', contact_email, true, ${consentWording.email}::text, created_at, source, supporter_id
    from contact
    where contact_email is not null
  `.execute(database);
}

async function addDoors(database: Database): Promise<OutlyingPlace[]> {
  const { rows } = await sql<{ precinctId: string }>`
    select precinct_id as "precinctId" from public.precinct_captains
  `.execute(database);
  const town = campaign.sampleEvents[0]?.town ?? "";
  for (const { precinctId } of rows) {
    const area = { precinctId, town };
    await addSampleSaturday(database, area, await addSampleCanvass(database, area));
  }
  const places = await addOutlyingVoters(database);
  await addSampleBallots(database);
  return places;
}

/** `passwords` are by e-mail address. */
export async function seedDemoCampaign(
  database: Database,
  passwords?: Map<string, string>,
): Promise<void> {
  const pastEventIds = await addEvents(database);
  let index = 0;
  for (const account of demoAccounts) {
    const password = passwords?.get(account.email) ?? DEMO_PASSWORD;
    const ownerId = await addAccount(database, account, password);
    for (const end = index + account.contacts; index < end; index++) {
      const eventId = pastEventIds[index % pastEventIds.length];
      await addContact(database, { ownerId, eventId, index });
    }
    if (account === demoAccounts[0]) await addSampleReferrals(database, ownerId);
  }
  index = await organizePrecincts(database, { pastEventIds, firstIndex: index });
  const places = await addDoors(database);
  await addSampleStories(database);
  const towns = places.filter(({ isCountry }) => !isCountry).map(({ precinctId }) => precinctId);
  await addSampleTeam(database, towns);
  await addSampleWeeks(database, places, index);
  const { chaseId } = await addSampleScripts(database);
  await addSampleNews(database);
  await addSampleGuide(database);
  await addSampleInbox(database);
  await addSampleCalls(database, chaseId);
  await addSampleErrands(database);
  await addSampleGoals(database);
}
