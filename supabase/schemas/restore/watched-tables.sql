-- The tables whose changes are noted: see changed-rows.sql.
--
-- A restore takes from the later row just the columns that are watched here: all but `unwatched`, or
-- only `watched`. With `deletions`, it also deletes what was deleted.
do $$
declare
  rule record;
begin
  for rule in
    select
      name, deletions,
      (
        select string_agg(quote_ident(attname), ', ' order by attnum)
        from pg_attribute
        where attrelid = name::regclass and attnum > 0 and not attisdropped and attgenerated = ''
          and attname <> all (unwatched || '{sync_stamp}')
          and (watched is null or attname = any (watched))
      ) as columns,
      (
        select string_agg(quote_literal(attname), ', ' order by array_position(conkey, attnum))
        from pg_constraint
        join pg_attribute on attrelid = conrelid and attnum = any (conkey)
        where (conrelid, contype) = (name::regclass, 'p')
      ) as key
    from (
      select name, true, null::name[], '{}'::name[]
      from unnest(array(select private.public_form_tables()::text) || array[
        'public.supporter_contacts', 'public.contact_interests', 'private.held_contacts',
        'private.contact_homes', 'private.former_contacts', 'private.personal_links',
        'private.early_acceptances', 'private.early_sign_ups', 'private.verifications', 'public.referrals',
        'private.ticker', 'public.events', 'public.invitations', 'public.precinct_invite_campaigns',
        'private.links', 'private.different_people', 'private.staff_notes', 'private.support_reports',
        'private.door_sign_ups', 'private.friend_answers', 'private.second_signatures',
        'private.turf_doors', 'private.visits', 'private.held_visits', 'private.door_follow_ups',
        'private.waiting_work', 'private.confirmed_sessions', 'private.sending_holds', 'private.replies',
        'private.van_exports', 'private.bank_callers', 'private.calls', 'private.called_people', 'private.record_heirs',
        'private.errands', 'private.errand_routes', 'private.errand_stops', 'private.errand_results',
        'private.people_imports', 'private.imported_people',
        'private.ties', 'private.arrivals', 'private.outings', 'private.nightly_readers',
        'private.event_details', 'private.event_hosts', 'private.shifts', 'private.guests', 'private.rsvps',
        'private.rsvp_forms', 'private.rsvp_claims'
      ]) as name
      union all
      values
        ('public.profiles', false, null::name[], '{role}'::name[]),
        ('public.activists', false, null, '{is_active}'),
        ('public.precincts', false, '{priority_level,notes}', '{}'),
        ('private.phone_banks', false, '{closed_at}', '{}'),
        ('private.field_times', false, null, '{}')
    ) as listed (name, deletions, watched, unwatched)
  loop
    execute format(
      'create trigger note_change after update of %s %s on %s for each row execute function private.note_change(%s)',
      rule.columns, case when rule.deletions then 'or delete' end, rule.name, rule.key
    );
  end loop;
end;
$$;

-- An import changes doors too, and is not anyone's work at one.
create trigger note_change
after update of house_number, street, unit, city, zip_code, longitude, latitude, located_by on private.doors
for each row
when (
  new.located_by = 'pin' and (old.longitude, old.latitude) is distinct from (new.longitude, new.latitude)
  or (old.house_number, old.street, old.unit, old.city) <> (new.house_number, new.street, new.unit, new.city)
  or old.zip_code <> new.zip_code and new.label_id is null
)
execute function private.note_change('id');

create trigger note_deletion
after delete on private.doors
for each row execute function private.note_change('id');

-- An id file's tags come from the backup, with the file.
create trigger note_change
after update of is_from_file or delete on private.tags
for each row
when (not old.is_from_file)
execute function private.note_change('record_id', 'tag');
