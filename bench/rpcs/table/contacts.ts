import { each, found, NEW_ID, type Table, the } from "../line.ts";

/** Someone who is on the voter list, and is not linked yet. */
const NAMED = `
  delete from private.links where record_id = ${the("contacts[1]::uuid")};
  update public.supporter_contacts
  set (contact_name, is_personal) =
    (select first_name || ' ' || last_name, true from private.voters where id = ${the("voter")})
  where id = ${the("contacts[1]::uuid")}`;

const SIGN_UP = { id: NEW_ID, contact_name: "Pat Lee", contact_email: "pat@example.com" };

export const CONTACTS: Table = {
  ...each(`
    choose_contact_precinct export_contacts get_contacts_by_precinct get_held_contact_groups get_held_contacts
    get_invite_counts get_precinct_contacts`),
  search_contacts: [
    {},
    { search: "ann" },
    { search: "nobody" },
    { search: "example", with_status: "joined" },
  ],
  hand_on_contacts: {},
  merge_contacts: {
    $first: `delete from private.links where record_id = ${the("contacts[2]::uuid")}`,
  },
  correct_contact_address: { new_address: "100 Main St, Ames, IA 50010" },

  find_friend: { $first: NAMED },
  withdraw_friend: { $first: NAMED },
  confirm_friend: {
    $first: `${NAMED};
      insert into private.friend_looks (contact_id, id, looked_by, contact_name, voter_ids)
      select id, '${NEW_ID}', auth.uid(), contact_name, array[${the("voter")}]
      from public.supporter_contacts where id = ${the("contacts[1]::uuid")}`,
    look_id: NEW_ID,
    choice: 0,
  },

  add_booth_sign_up: {
    sign_up: found(
      `select '${JSON.stringify(SIGN_UP)}'::jsonb || jsonb_build_object('event_id', ${the("event")})`,
    ),
  },
  correct_booth_sign_up: {
    $first: `select public.add_booth_sign_up('${JSON.stringify(SIGN_UP)}')`,
    sign_up: { ...SIGN_UP, contact_email: "lee@example.com" },
    $answer: /true/,
  },
};
