-- A row of a voter file as an import is sent it, and what it makes of a stored voter.

-- As ListedVoter in src/domain/voters/listed-voter.ts. Whatever else a row holds, such as a birth date, is not read.
create type private.listed_row as (
  line integer, birth_year smallint, status text, regn_num text, van_id text,
  first_name text, middle_name text, last_name text, name_suffix text,
  house_number text, street text, unit text, city text, zip_code text, county text, precinct text,
  phone text, party text, sex text, registered_on date, congressional text, state_senate text, state_house text,
  mailing_address jsonb, phones jsonb, votes jsonb, extras jsonb,
  longitude double precision, latitude double precision
);

create function private.is_mailing_address(address jsonb)
returns boolean
language sql
immutable
return jsonb_typeof(address) = 'object'
  and address ?& '{street,city,state,zip_code}'
  and address - '{street,city,state,zip_code}'::text[] = '{}'
  and not address @? 'strict $.* ? (@.type() != "string")'
  and char_length(address::text) <= 1500;

create function private.is_phone_list(phones jsonb)
returns boolean
language sql
immutable
return phones::text collate "C" ~
  '^\[(?:\{"kind": "(?:mobile|home|work|unknown)", "number": "[^"]+"\}(?:, )?)*\]$'
  and octet_length(phones::text) <= 2000;

-- Of many rows' votes, run together: starting a match costs far more than going on with one.
create function private.are_votes(histories text)
returns boolean
language sql
immutable
return histories collate "C" ~ '^(?:\{(?:"[0-9]{4}-[01][0-9]-[0-3][0-9]": "[PAEVU][A-Z]?"(?:, )?)*\})*$';

create function private.has_sound_facts(given private.listed_row)
returns boolean
language sql
immutable
return coalesce(given.sex in ('F', 'M', 'X'), true)
  and coalesce(given.status in ('active', 'inactive', 'pending', 'cancelled'), true)
  and coalesce(given.birth_year between 1900 and 2200, true)
  and coalesce(given.registered_on between '1800-01-01' and '2200-01-01', true)
  and greatest(char_length(given.congressional), char_length(given.state_senate), char_length(given.state_house), 0) <= 100
  and (given.mailing_address is null or private.is_mailing_address(given.mailing_address))
  and (given.phones is null or private.is_phone_list(given.phones))
  and coalesce(pg_column_size(given.votes) <= 10000, true)
  and (given.extras is null or jsonb_typeof(given.extras) = 'object'
    and not given.extras @? 'strict $.* ? (@.type() != "string")'
    and char_length(given.extras::text) <= 40000);

-- As precinct-labels.sql describes it.
create function private.label_of(given private.listed_row)
returns table (county text, precinct text, city text, zip_code text)
language sql
immutable
rows 1
begin atomic
  select
    given.county, given.precinct,
    case when is_whole then '' else upper(given.city) end,
    case when is_whole then '' else given.zip_code end
  from (select given.precinct <> '' and upper(given.county collate "C") <> lower(given.county collate "C")) as label (is_whole);
end;

-- A date in the year of their birth is taken for their birthday, whichever column it came in.
create function private.without_birth_date(day date, birth_year smallint)
returns date
language sql
immutable
return case when date_part('year', day) is distinct from birth_year then day end;

create function private.without_birth_dates(extras jsonb, birth_year smallint)
returns jsonb
language plpgsql
immutable
strict
set search_path = ''
as $$
begin
  return (
    select jsonb_object_agg(key, value)
    from jsonb_each_text(extras)
    where key !~* 'birth.?da(te|y)|date.?of.?birth|(^|[^a-z])dob($|[^a-z])'
      and not (strpos(value, birth_year::text) > 0 and value ~ '[0-9][-/][0-9]{1,2}[-/][0-9]')
  );
end;
$$;

-- An id that has only lost its leading zeros is kept as it was.
create function private.newer_id(stored text, given text)
returns text
language sql
immutable
return case
  when stored = given then stored
  when stored is null or private.id_key(stored) <> private.id_key(given) then given
  else stored
end;

-- The file's numbers come first. One whose kind it does not know keeps the kind that it had.
create function private.merged_phones(stored jsonb, given jsonb)
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  return (
    select jsonb_agg(phone order by place)
    from (
      select (array_agg(phone order by phone ->> 'kind' = 'unknown', place))[1] as phone, min(place) as place
      from jsonb_array_elements(given || stored) with ordinality as listed (phone, place)
      group by private.address_key(phone ->> 'number')
      order by place
      limit 20
    ) as kept
  );
end;
$$;

-- A file that does not say how someone voted takes nothing from one that did.
create function private.merged_votes(stored jsonb, given jsonb)
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  return stored || (
    select coalesce(jsonb_object_agg(day, case
      when stored ->> day is null then vote
      else coalesce(nullif(left(vote, 1), 'U'), left(stored ->> day, 1))
        || coalesce(nullif(substr(vote, 2), ''), substr(stored ->> day, 2))
    end), '{}')
    from jsonb_each_text(given) as listed (day, vote)
  );
end;
$$;

-- What the file leaves out is kept, since it may have come from another list. `change` is null if
-- nothing differs. Their door is not looked at.
create function private.merged_voter(voter private.voters, given private.listed_row, has_mailing boolean)
returns table (
  regn_num text, van_id text, first_name text, middle_name text, last_name text, name_suffix text,
  phone text, party text, birth_year smallint, sex text, registered_on date, status text,
  congressional text, state_senate text, state_house text,
  mailing_address jsonb, phones jsonb, votes jsonb, extras jsonb, change text
)
language sql
immutable
rows 1
as $$
  select
    merged.*,
    case
      when (voter.first_name, voter.last_name) <> (first_name, last_name)
        and upper(voter.first_name || ' ' || voter.last_name) <> upper(first_name || ' ' || last_name) then 'renamed'
      when (
        voter.regn_num, voter.van_id, voter.first_name, voter.middle_name, voter.last_name, voter.name_suffix,
        voter.phone, voter.party, voter.birth_year, voter.sex, voter.registered_on, voter.status,
        voter.congressional, voter.state_senate, voter.state_house,
        voter.mailing_address, voter.phones, voter.votes, voter.extras
      ) is distinct from (
        regn_num, van_id, first_name, middle_name, last_name, name_suffix,
        phone, party, birth_year, sex, registered_on, status,
        congressional, state_senate, state_house,
        mailing_address, phones, votes, extras
      ) then 'updated'
    end
  from (
    select
      private.newer_id(voter.regn_num, given.regn_num) as regn_num,
      private.newer_id(voter.van_id, given.van_id) as van_id,
      given.first_name,
      -- "M." says no more than "Martin", nor "Jr." than "Jr".
      case
        when rtrim(given.middle_name, '.') not in ('', left(voter.middle_name, 1)) then given.middle_name
        else voter.middle_name
      end as middle_name,
      given.last_name,
      case
        when rtrim(given.name_suffix, '.') not in ('', rtrim(voter.name_suffix, '.')) then given.name_suffix
        else voter.name_suffix
      end as name_suffix,
      coalesce(given.phone, voter.phone) as phone,
      coalesce(given.party, voter.party) as party,
      coalesce(given.birth_year, voter.birth_year) as birth_year,
      coalesce(given.sex, voter.sex) as sex,
      coalesce(
        private.without_birth_date(given.registered_on, coalesce(given.birth_year, voter.birth_year)),
        voter.registered_on
      ) as registered_on,
      coalesce(given.status, voter.status) as status,
      coalesce(given.congressional, voter.congressional) as congressional,
      coalesce(given.state_senate, voter.state_senate) as state_senate,
      coalesce(given.state_house, voter.state_house) as state_house,
      case when has_mailing then given.mailing_address else voter.mailing_address end as mailing_address,
      case
        when given.phones is null or given.phones = '[]' or given.phones = voter.phones then voter.phones
        when voter.phones is not null then private.merged_phones(voter.phones, given.phones)
        when voter.phone is null or voter.phone = given.phone then given.phones
        else private.merged_phones(
          jsonb_build_array(jsonb_build_object('number', voter.phone, 'kind', 'unknown')), given.phones
        )
      end as phones,
      case
        when given.votes is null or given.votes = '{}' or voter.votes @> given.votes then voter.votes
        when voter.votes is null or given.votes @> voter.votes then given.votes
        else private.merged_votes(voter.votes, given.votes)
      end as votes,
      case
        when given.extras is null or voter.extras @> given.extras then voter.extras
        else nullif(coalesce(voter.extras, '{}') || coalesce(
          private.without_birth_dates(given.extras, coalesce(given.birth_year, voter.birth_year, 0::smallint)), '{}'
        ), '{}')
      end as extras
  ) as merged;
$$;
