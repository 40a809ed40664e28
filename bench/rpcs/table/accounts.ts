import { PASSWORD } from "../chosen.ts";
import { each, found, NEW_ID, type Table, the } from "../line.ts";

const UNCONFIRMED = "delete from private.confirmed_sessions";
const CODE = "123456";

const UNVERIFIED = `
  update public.profiles set (email_verified, email_verification_sent_at) = (false, now() - interval '5 minutes')
  where user_id = ${the("volunteer")};
  delete from private.verifications;
  insert into private.verifications (user_id, code_hash, token_hash)
  select volunteer, private.hash_secret(volunteer || '${CODE}'), private.hash_secret('token') from bench.chosen`;

const INVITED = `
  update public.supporter_contacts set invitation_token = 'token'
  where id = (select id from public.supporter_contacts where supporter_id = ${the("helper")} limit 1)`;

const APPLIED = `
  insert into public.precinct_captain_applications (id, user_id, precinct_id, motivation, experience)
  select '${NEW_ID}', volunteer, precinct, 'I know every porch', 'Two caucuses' from bench.chosen`;

const DEACTIVATED = `select public.deactivate_user(${the("volunteer")})`;

export const ACCOUNTS: Table = {
  ...each(`
    cancel_email_change check_session end_sessions export_my_data get_audit_log get_impact_score get_quiet_phones
    get_sessions list_organizers list_team_invitations session_needs_code`),
  ...each("user_can user_counties", {
    target_user_id: found("select md5('organizer')::uuid"),
    permission: "people.read",
  }),
  get_people: [
    { search: "", among: "all" },
    { search: "sample 49", among: "active" },
  ],
  search_profiles: { words: ["sample"] },
  get_user_verification_status: { user_id_param: the("volunteer") },
  dismiss_quiet_phone: { target_device: "phone" },
  count_use: { limit_name: "sample", allowed: 1, window_seconds: 60 },

  recognize_device: { $as: ["staff"], device_key: "k".repeat(32) },
  send_sign_in_code: {
    $as: ["staff"],
    $first: `${UNCONFIRMED}; update private.mail_state set is_off = false`,
  },
  confirm_sign_in: {
    $as: ["staff"],
    $first: UNCONFIRMED,
    code: found("select public.create_sign_in_code('staff@example.com')"),
    $answer: /confirmed/,
  },
  create_sign_in_code: { address: "staff@example.com" },

  resend_verification: { $first: UNVERIFIED },
  verify_email_code: { $first: UNVERIFIED, code: CODE, $answer: /verified/ },
  verify_email_link: { $first: UNVERIFIED, token: "token", is_pressed: true, $answer: /verified/ },
  change_my_email: { new_email: "new@example.com", password: PASSWORD },
  confirm_photo: {
    $first:
      "insert into storage.objects (bucket_id, name) values ('member-photos', auth.uid() || '/avatar.jpg')",
  },
  delete_my_account: { password: PASSWORD },

  get_invitation: { $first: INVITED, token: "token", $answer: /inviter/ },
  accept_invitation: { $first: INVITED, person: the("volunteer"), token: "token", $answer: /true/ },
  handle_invitation_signup: { $first: INVITED, invitation_token_param: "token", $answer: /true/ },

  create_invitation_code: { invited_role: "staff" },
  validate_invitation: {
    invitation_code: found("select code from public.create_invitation_code('staff')"),
    $answer: /true/,
  },
  invite_to_team: {
    inviter: found("select md5('staff')::uuid"),
    address: "new@example.com",
    invited_role: "staff",
  },
  revoke_team_invitation: {
    $first: "select public.invite_to_team(auth.uid(), 'new@example.com', 'staff')",
    invitation_id: found("select id from private.invitation_codes"),
  },

  set_user_role: { new_role: "staff" },
  set_organizer: {
    counties: found("select array_agg(distinct county) from public.precincts"),
    can_export: true,
    can_write: true,
  },
  deactivate_user: [{}, { heir_id: the("helper") }],
  ...each("reactivate_user get_account_work", { $first: DEACTIVATED }),
  continue_work: [
    `update public.activists set is_active = false where user_id = ${the("volunteer")};
      insert into private.account_work values (${the("volunteer")})`,
    `update public.activists set is_active = false where user_id = ${the("volunteer")};
      insert into private.account_work (user_id, is_closing) values (${the("volunteer")}, true)`,
    `select private.make_current(private.election_on(current_date + 400));
      update private.ballot_elections set settle_after = now()`,
  ].map(($first) => ({ $first, $answer: /true/ })),

  appoint_captain: { target_county: the("county") },
  revoke_captain: {
    $first: "select public.appoint_captain(volunteer, null, county) from bench.chosen",
    target_county: the("county"),
  },
  ...each("approve_captain_application decline_captain_application", {
    $first: APPLIED,
    application_id: NEW_ID,
  }),
};
