import { expect, test } from "vitest";
import { Random } from "../../simulator/random.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import {
  apiClient,
  backdateSignUp,
  mutation,
  newSupporter,
  serviceClient,
} from "../support/people.ts";
import { usePostOffice } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";
import { startTwilio } from "../support/twilio.ts";
import { mayAnnounce, mayShare } from "./model.ts";
import { type Household, MOVES } from "./moves.ts";

const SEED = Number(process.env.PORCHLIGHT_CONSENT_SEED ?? 1);
const HOUSEHOLDS = 16;
const ROUNDS = 7;
const MOVES_A_ROUND = 100;

/** The round after which each backup is made, and that after which it is restored. The second is newer. */
const RESTORES = [
  { backUpAfter: 1, restoreAfter: 4 },
  { backUpAfter: 3, restoreAfter: 6 },
];

const NOTE = "Have a look at this.";

const office = usePostOffice();

function newHousehold(place: number): Household {
  return {
    emails: ["ann", "bo"].map((name) => `${name}${place}@example.com`),
    phones: [0, 1].map((line) => String(7125550100 + 2 * place + line)),
    records: [],
    history: [],
    mayBeSilent: new Set(),
  };
}

async function gatherCast() {
  const { campaign } = office;
  const [volunteer, newcomer] = [await office.supporter(), await newSupporter(campaign)];
  for (const person of [volunteer, newcomer]) await backdateSignUp(person, "1 week");
  const { data: own } = await volunteer.api.from("activists").select("referral_code").single();
  return {
    office,
    volunteer,
    newcomer,
    ref: own.referral_code,
    staff: await office.staff(),
    visitor: await apiClient(campaign),
    service: { api: await serviceClient(campaign) },
    twilio: await startTwilio(),
  };
}

function mayBeAnnouncedTo(homes: Household[]) {
  return homes.flatMap(({ emails, phones, history }) =>
    [...emails, ...phones].filter((address) => mayAnnounce(history, address)),
  );
}

function mayBeSharedWith(homes: Household[]) {
  return homes.flatMap(({ records, history }) =>
    records.filter((record) => record.kind === "contact" && mayShare(history, record)),
  );
}

/** Staff announce something, and each volunteer shares an issue with every contact that they have. */
async function writeToEveryone({ staff, volunteer, newcomer }, homes: Household[]) {
  const words = { subject: "News", content: "Come.", text_content: "Come." };
  await rpc(staff, "send_announcement", { announcement_id: crypto.randomUUID(), ...words });
  for (const owner of [volunteer, newcomer]) {
    const contacts = homes.flatMap(({ records }) =>
      records.filter(({ person }) => person === owner),
    );
    const share = ({ id }) =>
      mutation("invite.share", { contact_id: id, issue_id: "energy", message: NOTE });
    await owner.push(...contacts.map(share));
  }
}

/** Gives what reached the providers, and leaves the outbox with no memory to pace the next round by. */
async function deliver({ twilio }) {
  const emails = await office.dispatch(twilio.settings);
  const texted = twilio.asked.splice(0).map(({ To }) => To.slice(2));
  const mailed = (isOfKind) => emails.filter(isOfKind).map(({ to }) => to);
  await office.campaign.query("delete from private.messages");
  await office.campaign.query("delete from public.invitations");
  return {
    announced: [...mailed(({ subject }) => subject === "News"), ...texted],
    shared: mailed(({ text }) => text.includes(NOTE)),
  };
}

test(`whatever people say and staff do, those who may be written to are, and nobody else (seed ${SEED})`, async () => {
  const random = new Random(SEED);
  const cast = await gatherCast();
  const homes = Array.from({ length: HOUSEHOLDS }, (_, place) => newHousehold(place));
  const choices = Object.entries(MOVES).map(([name, [weight]]): [number, string] => [weight, name]);
  const diary = new Map(homes.map((home) => [home, []]));
  const backups = new Map();
  const mayBeSilent = new Set<string>();
  let reachedInAll = 0;

  async function live(moves: number) {
    for (let turn = 0; turn < moves; turn++) {
      const [home, name] = [random.pick(homes), random.weighted(choices)];
      diary.get(home).push(name);
      await MOVES[name][1]({ home, random, cast });
    }
  }

  const homeOf = (address: string) =>
    homes.find(({ emails, phones }) => [...emails, ...phones].includes(address));
  const isExcused = (address: string) => mayBeSilent.has(address) || homeOf(address).hasLostMail;

  /** Each address with what its household did, so that a failure explains itself. */
  const explained = (addresses: string[]) =>
    addresses.map((address) => `${address}: ${diary.get(homeOf(address))?.join("; ")}`);

  for (let round = 1; round <= ROUNDS; round++) {
    await live(MOVES_A_ROUND * 0.75);
    const asked = { addresses: mayBeAnnouncedTo(homes), contacts: mayBeSharedWith(homes) };
    await writeToEveryone(cast, homes);
    for (const home of homes) home.hasLostMail = false;
    // People change their minds while their message waits.
    await live(MOVES_A_ROUND * 0.25);
    const [addresses, contacts] = [mayBeAnnouncedTo(homes), mayBeSharedWith(homes)];
    const { announced, shared } = await deliver(cast);

    const expectReached = (reached: string[], allowed: string[], due: string[], what: string) => {
      const wronged = reached.filter((address) => !allowed.includes(address));
      const missed = due.filter((address) => !reached.includes(address) && !isExcused(address));
      expect(explained(wronged), `round ${round}: got ${what} against their wishes`).toEqual([]);
      expect(explained(missed), `round ${round}: did not get ${what}`).toEqual([]);
      reachedInAll += reached.length;
    };
    const stillAgreed = asked.addresses.filter((address) => addresses.includes(address));
    const stillOpen = asked.contacts.filter((contact) => contacts.includes(contact));
    const emailOf = ({ email }) => email;
    expectReached(announced, addresses, stillAgreed, "the announcement");
    expectReached(shared, contacts.map(emailOf), stillOpen.map(emailOf), "a volunteer's note");

    for (const plan of RESTORES) {
      if (plan.backUpAfter === round) backups.set(plan, await backUp(office.campaign));
      if (plan.restoreAfter !== round) continue;
      await restoreInPlace(office.campaign, backups.get(plan));
      await rpc(cast.staff, "resume_mail_after_restore");
      for (const home of homes) for (const address of home.mayBeSilent) mayBeSilent.add(address);
    }
  }
  expect(reachedInAll).toBeGreaterThan(100);
});
