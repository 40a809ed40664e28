create table public.quizzes (
  id uuid primary key default gen_random_uuid(),
  quiz_title text not null check (char_length(quiz_title) between 1 and 120),
  description text not null default '' check (char_length(description) <= 500),
  difficulty_level text not null default 'easy' check (difficulty_level in ('easy', 'medium', 'hard')),
  is_active boolean not null default false,
  -- Its place on the path. Equals are in the order of their creation.
  position integer not null default 0,
  -- The last of its questions that was published: see private.quiz_editions.
  edition uuid,
  -- The edit that last saved it: see save_quiz.
  revision uuid not null default gen_random_uuid(),
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id()
);

-- A draft's questions may be unfinished: see private.quiz_fault.
create table public.quiz_questions (
  id uuid primary key default gen_random_uuid(),
  quiz_id uuid not null references public.quizzes on delete cascade,
  question_text text not null check (char_length(question_text) <= 500),
  options jsonb not null check (char_length(options::text) <= 8000),
  correct_answer text not null check (char_length(correct_answer) <= 200),
  explanation text not null default '' check (char_length(explanation) <= 1000),
  question_order integer not null default 0
);

-- A quiz that has been taken can be unpublished but not deleted, so nobody loses its points.
create table public.user_quiz_attempts (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  quiz_id uuid not null references public.quizzes,
  score integer not null,
  total_questions integer not null check (total_questions > 0),
  answers text[] not null default '{}',
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),

  check (score between 0 and total_questions)
);

-- The right answers, each time they were published. A phone may be offline for days while
-- staff edit or unpublish a quiz, and its attempt is scored by what the person was asked.
create table private.quiz_editions (
  id uuid primary key default gen_random_uuid(),
  quiz_id uuid not null references public.quizzes on delete cascade deferrable initially deferred,
  correct_answers text[] not null
);

create index on public.quiz_questions (quiz_id, question_order);
create index on public.user_quiz_attempts (user_id, sync_stamp, id);
create index on public.user_quiz_attempts (quiz_id);
create index on private.quiz_editions (quiz_id);

alter table public.quizzes enable row level security;
alter table public.quiz_questions enable row level security;
alter table public.user_quiz_attempts enable row level security;
alter table private.quiz_editions enable row level security;
grant all on public.quizzes, public.quiz_questions, public.user_quiz_attempts to service_role;
grant select on public.quizzes, public.quiz_questions, public.user_quiz_attempts to authenticated;

create policy "supporters read published quizzes, and staff read all"
on public.quizzes
for select to authenticated
using (is_active or (select private.can('quizzes.edit')));

create policy "whoever reads a quiz reads its questions"
on public.quiz_questions
for select to authenticated
using (exists (select from public.quizzes where quizzes.id = quiz_id));

create policy "people read their own attempts, and staff read all"
on public.user_quiz_attempts
for select to authenticated
using (
  user_id = (select auth.uid())
  or (select private.can('accounts.read'))
  or user_id in (select user_id from private.accounts_in_own_counties())
);

create function private.publish_edition()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.quiz_editions (quiz_id, correct_answers)
  values (new.id, array(
    select correct_answer
    from public.quiz_questions
    where quiz_id = new.id
    order by question_order, id
  ))
  returning id into new.edition;
  return new;
end;
$$;

create trigger publish_edition
before insert or update on public.quizzes
for each row
when (new.is_active)
execute function private.publish_edition();

-- Phones hold the questions inside their quiz, so a change to one is a change to the quiz.
create function private.restamp_quiz()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.quizzes
  set sync_stamp = pg_current_xact_id()
  where id in (old.quiz_id, new.quiz_id);
  return null;
end;
$$;

create trigger restamp_quiz
after insert or update or delete on public.quiz_questions
for each row execute function private.restamp_quiz();

create trigger stamp_row
before insert or update on public.quizzes
for each row execute function private.stamp_row();

create trigger record_departure
after update of is_active or delete on public.quizzes
for each row execute function private.record_departure();

create trigger stamp_row
before insert or update on public.user_quiz_attempts
for each row execute function private.stamp_row();

create trigger record_departure
after delete on public.user_quiz_attempts
for each row execute function private.record_departure('user_id', 'attempts');

create view phone.quizzes with (security_invoker) as
select
  id, sync_stamp, quiz_title, description, difficulty_level, position, edition,
  private.iso_time(created_at) as created_at,
  array(
    select to_jsonb(question) - 'quiz_id' - 'question_order'
    from public.quiz_questions as question
    where quiz_id = quizzes.id
    order by question_order, question.id
  ) as questions
from public.quizzes
where is_active;

create view phone.attempts with (security_invoker) as
select id, sync_stamp, quiz_id, score, total_questions
from public.user_quiz_attempts
where user_id = (select auth.uid());

grant select on phone.quizzes, phone.attempts to authenticated;

-- The white space is that of JavaScript's trim().
create function private.answer_key(answer text)
returns text
language sql
immutable
return lower(btrim(
  answer,
  E' \t\n\r\f\u000b\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009'
    || E'\u200a\u2028\u2029\u202f\u205f\u3000\ufeff'
));

-- Definer, because no client may write a score.
create function mutations.quiz_attempt_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  given text[] := array(select left(jsonb_array_elements_text(input -> 'answers'), 2000));
  edition private.quiz_editions;
begin
  select *
  into edition
  from private.quiz_editions
  where id = (input ->> 'edition')::uuid
    and quiz_id = (input ->> 'quiz_id')::uuid;

  if not found then
    perform private.refuse('quiz_is_gone');
  end if;
  if cardinality(given) = 0 or cardinality(given) <> cardinality(edition.correct_answers) then
    perform private.refuse('attempt_is_complete');
  end if;

  insert into public.user_quiz_attempts
    (id, user_id, quiz_id, score, total_questions, answers, created_at)
  select
    (input ->> 'id')::uuid,
    private.require_user(),
    edition.quiz_id,
    count(*) filter (where private.answer_key(answer) = private.answer_key(correct)),
    count(*),
    given,
    made_at
  from unnest(given, edition.correct_answers) as pair (answer, correct);
end;
$$;

grant execute on function mutations.quiz_attempt_v1 to authenticated;
