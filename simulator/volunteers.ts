import { isConfirmed } from "#domain/contacts/friends-to-find.ts";
import { DAY } from "#domain/formats/dates.ts";
import { Breach } from "./breach.ts";
import { VOLUNTEERS } from "./cast.ts";
import { DEEDS, type Deed, knock, NOT_IN_OLD_RELEASE, newContact, type Screen } from "./deeds.ts";
import { describe, type Save } from "./ledger.ts";
import type { Phone } from "./phone.ts";
import { asWrittenBy, RELEASES } from "./releases.ts";

// What people do with a phone, and what befalls it.

async function look({ app: { db }, world: { random }, person, now }: Phone): Promise<Screen> {
  const [contacts, events, doors, visits, quizzes, scripts] = await Promise.all([
    db.supporter_contacts.toArray(),
    db.events.toArray(),
    db.turf_doors.toArray(),
    db.visits.toArray(),
    db.quizzes.toArray(),
    db.scripts.toArray(),
  ]);
  const contact = random.maybePick(contacts);
  const owned = contacts.filter(({ held_as }) => held_as === "owner");
  const own = random.maybePick(owned);
  return {
    random,
    person,
    today: new Date(now()).toISOString().slice(0, 10),
    contact,
    own,
    friend: random.maybePick(owned.filter(isConfirmed)),
    namesake: random.maybePick(
      doors.flatMap((door) =>
        door.people.flatMap(({ id: voter, name }) =>
          owned
            .filter(({ contact_name, signed_up_as }) => contact_name === name && !signed_up_as)
            .map((contact) => ({ contact, door, voter })),
        ),
      ),
    ),
    neighbors: contacts
      .filter(({ precinct_id }) => precinct_id && precinct_id === contact?.precinct_id)
      .slice(0, 3),
    imported: owned.filter(({ import_id }) => import_id && import_id === own?.import_id),
    event: random.maybePick(events),
    door: random.maybePick(doors),
    added: random.maybePick(
      doors.filter(({ position, is_mine }) => position === null && is_mine !== false),
    ),
    script: scripts[0],
    visit: random.maybePick(visits.filter(({ is_mine }) => is_mine)),
    quiz: quizzes[0],
  };
}

/** False when the phone died under it. */
async function survives({ app }: Phone, writing: Promise<void>): Promise<boolean> {
  try {
    await writing;
    return true;
  } catch (error) {
    if (app.life.isOver) return false;
    throw error;
  }
}

export async function saveSomething(phone: Phone, dyingChance: number): Promise<void> {
  const { world, release } = phone;
  const { random } = world;
  const screen = await look(phone);
  const possible = Object.entries(DEEDS).flatMap(([name, choice]) =>
    release === "old" && NOT_IN_OLD_RELEASE.includes(name) ? [] : [choice],
  );
  let deed = random.weighted(possible)(screen);
  while (!deed) deed = random.weighted(possible)(screen);
  await save(phone, deed, dyingChance);
}

/** A few doors in a row, between two of which the clock goes wrong or is put right. */
export async function walk(phone: Phone): Promise<void> {
  const { random } = phone.world;
  for (let left = random.between(2, 4); left > 0; left--) {
    const deed = knock(await look(phone));
    if (!deed) return;
    await save(phone, deed, 0);
    if (random.chance(0.5)) skewClock(phone);
  }
}

export async function save(phone: Phone, deed: Deed, dyingChance: number): Promise<void> {
  const { app, world, release, queue } = phone;
  const { random } = world;
  world.clock.tick();
  if (random.chance(dyingChance)) app.life.writesLeft = random.between(1, 4);
  const wasSaved = await survives(phone, app.outbox.record([asWrittenBy(release, deed)]));
  const id = app.lastId;
  if (wasSaved) {
    queue.push(world.ledger.note(id, deed, phone));
    world.count(
      `saved ${deed.name}`,
      `${id} on ${phone.name}: ${deed.effects(0).map((row) => row.id)}`,
    );
  }
  if (wasSaved && !random.chance(dyingChance)) return;

  await kill(phone);
  const { db } = phone.app;
  const what = describe({ name: deed.name, id });
  const wasStored = (await db.outbox.get({ id })) !== undefined;
  if (wasStored !== wasSaved) {
    throw new Breach(
      1,
      wasSaved ? `${what} was lost in a kill after "Saved"` : `${what} failed, and is queued`,
    );
  }
  for (const { kind, table, id: rowId } of wasSaved ? [] : deed.effects(0)) {
    if (kind === "create" && (await db.table(table).get(rowId))) {
      throw new Breach(1, `${what} failed, and its row is shown`);
    }
  }
}

export async function seeToRefusal(phone: Phone): Promise<void> {
  const { app, world, queue } = phone;
  const { random, ledger } = world;
  const entry = random.maybePick(await app.db.outbox.where("state").equals("refused").toArray());
  if (!entry) return;
  const save = ledger.saves.get(entry.id) as Save;
  const [made] = save.effects;

  if (random.chance(0.3)) {
    if (await survives(phone, app.outbox.retry(save.id))) world.count("refusals retried", save.id);
  } else if (save.name === "contact.add" && made && random.chance(0.7)) {
    const fixed = newContact(random, made.id);
    if (!(await survives(phone, app.outbox.fix(save.id, fixed)))) return;
    save.isWithdrawn = true;
    queue.splice(queue.indexOf(save), 0, ledger.note(app.lastId, fixed, phone));
    world.count("refusals fixed", save.id);
  } else if (await survives(phone, app.outbox.discard(save.id))) {
    ledger.discarded(save);
    world.count("refusals discarded", save.id);
  }
}

export function kill(phone: Phone): Promise<void> {
  phone.world.count("kills", phone.name);
  return phone.relaunch();
}

/** It will die in the middle of whatever it stores next. */
export function doom({ app, world }: Phone): void {
  app.life.writesLeft = world.random.between(1, 12);
}

export function skewClock(phone: Phone): void {
  const { random, clock } = phone.world;
  phone.clockErrorMs = random.weighted([
    [3, 0],
    // Back to 1970, as after a flat battery.
    [2, -clock.time],
    [2, phone.clockErrorMs - DAY / 24],
    [3, random.pick([1 / 24, 1, 20, 365]) * DAY * random.pick([1, -1])],
  ]);
  phone.world.count("clocks changed", `${phone.name} ${phone.clockErrorMs}`);
}

export async function update(phone: Phone): Promise<void> {
  const later = RELEASES[RELEASES.indexOf(phone.release) + 1];
  if (!later) return;
  phone.release = later;
  phone.world.count("apps updated", phone.name);
  await phone.relaunch();
}

export function lend(phone: Phone): Promise<void> {
  const { world } = phone;
  world.count("phones changing hands", phone.name);
  return phone.handTo(world.random.pick([...phone.queues.keys(), world.random.pick(VOLUNTEERS)]));
}
