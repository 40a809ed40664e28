-- The only way in which rows leave the ledger: with their record, or with an erased address. An opt-out
-- outlives both, with nothing else about the person.

create function private.forget_answers(ids bigint[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  kept constant text := 'Kept after a deletion';
begin
  if cardinality(ids) = 0 then
    return;
  end if;

  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by)
  select address, channel, 'no', said_by, 'Opted out', given_at, kept, null::uuid
  from (
    select address, channel, said_by, given_at from private.opt_outs where id = any (ids)
    except
    select address, channel, said_by, given_at
    from private.consent_ledger
    where answer = 'no' and given_where = kept and id <> all (ids)
  ) as standing;

  delete from private.consent_ledger where id = any (ids);
end;
$$;

create function private.forget_answers_on(records uuid[])
returns void
language sql
set search_path = ''
as $$
  select private.forget_answers(array(select id from private.consent_ledger where record_id = any (records)));
$$;

-- For addresses that are in private.erased_addresses. An account keeps its answers, and so does any other
-- record that still has the address: it is someone's who shares it.
create function private.forget_answers_for(keys text[])
returns void
language sql
set search_path = ''
as $$
  select private.forget_answers(array(
    select id
    from private.consent_ledger as answer
    where address = any (keys)
      and not exists (
        select
        from private.records as record
        where record.id = answer.record_id
          and (kind = 'account' or answer.address in (private.address_key(email), private.address_key(phone)))
        offset 0
      )
  ));
$$;
