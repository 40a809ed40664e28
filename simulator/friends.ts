import { Breach } from "./breach.ts";
import { makeChange } from "./changes.ts";
import type { World } from "./world.ts";

// Contacts and the voters that they are.

/** With signal, a supporter looks for a contact who has a voter's name, and takes the first candidate. */
export async function confirmFriend(world: World): Promise<void> {
  const { model, random, database } = world;
  await database.commitAll();
  const picked = random.maybePick(
    [...model.contacts].filter(
      ([, { owner, text, confirmedBy }]) =>
        owner &&
        !model.deactivated.has(owner) &&
        !confirmedBy &&
        text.contact_name.startsWith("Voter"),
    ),
  );
  if (!picked) return;
  const [id, contact] = picked;
  const person = contact.owner as string;
  // A restore may have lost the voter.
  const listed = await database.owner`
    select from private.voters as voter where private.name_of_voter(voter) = ${contact.text.contact_name}`;
  if (listed.length === 0) return;

  world.ledger.linked.add(id);
  await makeChange(world, {
    what: "friends confirmed",
    as: { person },
    statement: "select public.confirm_friend($1, (public.find_friend($1) ->> 'look_id')::uuid, 0)",
    values: [id],
    done() {
      contact.confirmedBy = person;
    },
  });
}

/** A door links a contact only to the voter whom its volunteer named, and none is left untried. */
export async function checkSignUps({ database, model }: World): Promise<void> {
  await database.owner`select private.link_sign_ups()`;
  const links = await database.owner<Array<{ id: string; voter: string }>>`
    select record_id as id, person_id as voter from private.links where how = 'door'`;
  const wrong = links.find(
    ({ id, voter }) => model.contacts.has(id) && model.contacts.get(id)?.signedUpAs !== voter,
  );
  if (wrong) throw new Breach(2, `contact ${wrong.id} is linked to a voter whom nobody named`);

  const [missed] = await database.owner<Array<{ id: string }>>`
    select contact.id
    from private.door_sign_ups as sign_up
    join public.supporter_contacts as contact on contact.id = contact_id
    join private.voters as voter on voter.id = voter_id
    where contact_name = private.name_of_voter(voter)
      and private.voter_among(private.linked_records(contact.id)) is null
      and (due_at is null or private.voter_signed_up(sign_up) is not null)`;
  if (missed) throw new Breach(4, `contact ${missed.id} was signed up, and is not linked`);
}
