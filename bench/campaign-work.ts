import type { Sql } from "postgres";

export const QUESTION = "What matters most?";

/**
 * What a campaign has learned of a large district: an answer at each talk, a tag on one voter in five,
 * and one in ten who is also a subscriber, linked, and has agreed to e-mail and texts.
 */
export async function addCampaignWork(sql: Sql): Promise<void> {
  await sql.unsafe(`
    insert into private.scripts (id, version, opening, questions, written_by)
    select md5('script')::uuid, coalesce(max(version), 0) + 1, 'Hello', '[
      {"text": "${QUESTION}", "choices": ["Farms", "Schools", "Health"]},
      {"text": "A yard sign?", "choices": ["Yes", "No"]}
    ]', null
    from private.scripts;

    create temporary table sampled as
    select id, phone, regn_num::integer - 100000000 as n from private.voters where regn_num ~ '^100[0-9]{5}[05]$';

    set session_replication_role = replica;

    update private.visits
    set script_id = md5('script')::uuid, answers = jsonb_build_array(support % 3, support % 2)
    where result = 'canvassed';

    insert into private.tags (record_id, tag, is_from_file) select id, 'farm', true from sampled;

    delete from sampled where n % 10 > 0;

    insert into public.subscriptions (id, email, email_consent)
    select md5('reader' || n)::uuid, 'reader' || n || '@example.com', 'Yes' from sampled;

    insert into private.links (record_id, person_id, how)
    select link.record_id, id, link.how
    from sampled, lateral (values (id, null), (md5('reader' || n)::uuid, 'staff')) as link (record_id, how);

    insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where)
    select address, channel, 'yes', 'proven', 'Yes', 'A benchmark'
    from sampled, lateral (values ('reader' || n || '@example.com', 'email'), (phone, 'text')) as way (address, channel)
    where address is not null;

    reset session_replication_role;
    drop table sampled`);
  await sql`vacuum analyze`;
}
