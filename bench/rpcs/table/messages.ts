import { each, found, listOf, NEW_ID, rowsOf, type Table, the } from "../line.ts";

const STAFF = found("select md5('staff')::uuid");
const WORDS = "Join us.";

/** Those of the caller's ground, or all for the server. */
const EVERY_PRECINCT = listOf(`
  select id from public.precincts where auth.uid() is distinct from md5('organizer')::uuid or county = ${the("county")}`);

const CHOSEN_IN_BULK = `select public.start_bulk_send('${NEW_ID}', coalesce(auth.uid(), ${STAFF}), ${EVERY_PRECINCT}, 'imported', '${WORDS}')`;

const SENT_IN_BULK = `${CHOSEN_IN_BULK}; ${CHOSEN_IN_BULK}`;

const ANNOUNCED = `select public.send_announcement(${the("announcement")}, 'News', '${WORDS}', '${WORDS}', ${the("list")})`;

const OWN_CONTACTS = `
  select id, contact_name as name, contact_email as email from public.supporter_contacts
  where supporter_id = ${the("volunteer")} and status = 'imported'`;

const queued = (recipient: string) => `
  insert into private.messages (id, kind, recipient, data, first_tried_at, attempts, is_handed_over)
  values ('${NEW_ID}', 'newsletter', private.know_address('${recipient}'), '{}', now(), 1, true)`;

const SUBSCRIBER = "reader10@example.com";
const EMAIL = { $first: queued(SUBSCRIBER), message_id: NEW_ID };
const AUDIENCES = [{ list_id: null }, { list_id: the("list") }];

export const MESSAGES: Table = {
  ...each("get_message_preferences get_supporter_mail_state get_welcome_status"),
  set_message_preferences: {
    email_updates: true,
    text_updates: true,
    email_wording: "Yes",
    text_wording: "Yes",
    phone: "515-555-0134",
  },
  set_opt_out: {
    $first: queued(SUBSCRIBER),
    token: found(`select unsubscribe_token from private.addresses where address = '${SUBSCRIBER}'`),
    is_opted_out: true,
    $answer: /true/,
  },
  subscribe_again: {
    $first: `${queued("pat@example.com")}; update private.messages set kind = 'subscribe-again' where id = '${NEW_ID}'`,
    token: found(`select private.offer_token('${NEW_ID}')`),
    $answer: /subscribed/,
  },

  queue_welcome: { sender: the("volunteer") },
  invite_contacts: {
    inviter: the("volunteer"),
    contact_ids: listOf(`select id from (${OWN_CONTACTS} limit 200) as own`),
    kind: "invitation",
    words: WORDS,
  },
  invite_people: {
    inviter: the("volunteer"),
    people: rowsOf(`${OWN_CONTACTS} limit 50`),
    words: WORDS,
  },
  share_quiz: {
    inviter: the("volunteer"),
    email: found(`select email from (${OWN_CONTACTS} limit 1) as own`),
    quiz: found("select id from public.quizzes where is_active limit 1"),
    words: WORDS,
  },

  preview_precinct_invites: { precinct_ids: EVERY_PRECINCT },
  // The step that chooses, and the one that writes.
  start_bulk_send: ["", CHOSEN_IN_BULK].map(($first) => ({
    $first,
    send_id: NEW_ID,
    sender: STAFF,
    precinct_ids: EVERY_PRECINCT,
    target_status: "imported",
    words: WORDS,
  })),
  get_bulk_sends: { $first: SENT_IN_BULK },
  cancel_bulk_send: { $first: SENT_IN_BULK, send_id: NEW_ID },

  count_subscribers: AUDIENCES,
  send_announcement: [
    { $as: ["staff"], content: WORDS, text_content: WORDS },
    { content: WORDS, text_content: WORDS, list_id: the("list") },
  ],
  ...each("list_announcements stop_announcement", { $first: ANNOUNCED }),
  queue_announcement: {
    sender: STAFF,
    kind: "newsletter",
    recipients: listOf("select email from public.subscriptions limit 1000"),
    content: { subject: "News", content: WORDS },
  },

  list_messages: [{}, { search: "nobody" }, { wanted_state: "failed" }],
  pause_supporter_mail: { paused: true },
  get_sending_holds: {
    $first: `${ANNOUNCED}; select private.hold_sending('email', '{"cause": "provider"}')`,
  },
  resume_sending: {
    $first: `select private.hold_sending('email', '{"cause": "provider"}')`,
    channel: "email",
    $answer: /true/,
  },
  switch_mail_on: {
    $first: `${SENT_IN_BULK}; update private.mail_state set is_off = true`,
    $answer: /true/,
  },

  claim_messages: {
    $first: `update private.mail_state set is_off = false; ${SENT_IN_BULK}`,
    batch_size: 100,
    pause_ms: 0,
    supporter_cap: 200,
    campaign_cap: 5000,
    $answer: /recipient/,
  },
  hand_over_message: { ...EMAIL, repeatable_hours: 24, $answer: /true/ },
  record_delivery: { ...EMAIL, outcome: "sent" },
  record_email_event: { ...EMAIL, event_id: "event", event: "bounced", recipient: SUBSCRIBER },
  record_text_status: { $first: queued("5155550134"), message_id: NEW_ID, fate: "delivered" },
  record_blocked_number: { event_id: "event", phone: "5152000007" },
  record_mail_usage: { used_today: 10 },
  receive_text: {
    event_id: "event",
    phone: "5152000007",
    meaning: "stop",
    confirmation: "Stopped.",
  },
};
