-- Staff write, order and publish quizzes. The limits are those of src/domain/quizzes/quiz-form.ts.

-- Why a stored quiz cannot be published, or null when it can.
create function private.quiz_fault(quiz uuid)
returns text
language sql
stable
set search_path = ''
as $$
  select case
    when count(*) = 0 then 'The quiz has no questions.'
    else (array_agg(format('Question %s %s.', place, fault) order by place) filter (where fault <> ''))[1]
  end
  from (
    select
      row_number() over (order by question_order, id) as place,
      case
        when private.is_blank(question_text) then 'has no text'
        when answers.total < 2 then 'needs at least two answers'
        when answers.has_blank then 'has an empty answer'
        when answers.different < answers.total then 'has the same answer twice'
        when not answers.has_correct then 'has no answer marked as correct'
      end as fault
    from public.quiz_questions,
      lateral (
        select
          count(*) as total,
          count(distinct private.answer_key(answer)) as different,
          bool_or(private.is_blank(answer)) as has_blank,
          bool_or(private.answer_key(answer) = private.answer_key(correct_answer)) as has_correct
        from jsonb_array_elements_text(
          case when jsonb_typeof(options) = 'array' then options else '[]' end
        ) as answer
      ) as answers
    where quiz_id = quiz
  ) as question;
$$;

-- In the order of the path.
create function public.list_quizzes()
returns table (
  id uuid,
  quiz_title text,
  difficulty_level text,
  is_active boolean,
  was_published boolean,
  questions integer,
  taken_by integer,
  fault text
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('quizzes.edit');
  return query
  select
    quiz.id, quiz.quiz_title, quiz.difficulty_level, quiz.is_active, quiz.edition is not null,
    (select count(*)::integer from public.quiz_questions where quiz_id = quiz.id),
    (select count(distinct user_id)::integer from public.user_quiz_attempts where quiz_id = quiz.id),
    private.quiz_fault(quiz.id)
  from public.quizzes as quiz
  order by quiz.position, quiz.created_at;
end;
$$;

create function public.set_quiz_published(quiz uuid, is_published boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  fault text;
begin
  perform private.require_permission('quizzes.edit');
  perform from public.quizzes where id = quiz for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This quiz has been deleted.';
  end if;

  fault := private.quiz_fault(quiz);
  if is_published and fault is not null then
    raise sqlstate 'PT400' using message = fault;
  end if;
  update public.quizzes
  set is_active = is_published
  where id = quiz
    and is_active <> is_published;
end;
$$;

create function private.add_question(quiz uuid, question jsonb, place bigint)
returns void
language plpgsql
set search_path = ''
as $$
declare
  label text := 'Question ' || place;
  answer jsonb;
begin
  if jsonb_typeof(question -> 'options') is distinct from 'array' then
    raise sqlstate 'PT400' using message = label || ' needs a list of answers.';
  elsif jsonb_array_length(question -> 'options') > 6 then
    raise sqlstate 'PT400' using message = label || ' has more than 6 answers.';
  end if;
  for answer in select jsonb_array_elements(question -> 'options') loop
    if jsonb_typeof(answer) <> 'string' then
      raise sqlstate 'PT400' using message = label || ' has an answer that is not text.';
    end if;
    call private.check_text(label || ': an answer', answer #>> '{}', 200, false);
  end loop;
  call private.check_text(label, question ->> 'question_text', 500, false);
  call private.check_text(label || ': the correct answer', question ->> 'correct_answer', 200, false);
  call private.check_text(label || ': the explanation', question ->> 'explanation', 1000, false);

  insert into public.quiz_questions
    (quiz_id, question_text, options, correct_answer, explanation, question_order)
  values (
    quiz,
    coalesce(question ->> 'question_text', ''),
    question -> 'options',
    coalesce(question ->> 'correct_answer', ''),
    coalesce(question ->> 'explanation', ''),
    place
  );
end;
$$;

-- Stores a whole quiz, or nothing. One that is not published may be unfinished; one that is
-- published stays so, and must be fit for it.
--
-- `edit` names this spell of editing and becomes the quiz's revision; `seen` is the revision that
-- it began from. Any other means that a colleague has saved meanwhile.
create function public.save_quiz(
  quiz uuid,
  content jsonb,
  edit uuid,
  seen uuid default null,
  publish boolean default false
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  stored public.quizzes;
begin
  perform private.require_permission('quizzes.edit');
  call private.check_text('Title', content ->> 'quiz_title', 120, true);
  call private.check_text('Description', content ->> 'description', 500, false);
  if quiz is null or edit is null then
    raise sqlstate 'PT400' using message = 'A quiz and its edit each need an id.';
  elsif coalesce(content ->> 'difficulty_level', '') not in ('easy', 'medium', 'hard') then
    raise sqlstate 'PT400' using message = 'The difficulty is easy, medium or hard.';
  elsif jsonb_typeof(content -> 'questions') is distinct from 'array' then
    raise sqlstate 'PT400' using message = 'A quiz needs a list of questions.';
  elsif jsonb_array_length(content -> 'questions') > 30 then
    raise sqlstate 'PT400' using message = 'A quiz holds at most 30 questions.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('quiz list', 0));
  select * into stored from public.quizzes where id = quiz for no key update;
  if found and stored.revision not in (edit, coalesce(seen, edit)) then
    raise sqlstate 'PT409' using message = 'Someone else has saved this quiz since you began.';
  elsif not found and (select count(*) from public.quizzes) >= 500 then
    raise sqlstate 'PT400' using message = 'A campaign holds at most 500 quizzes.';
  end if;

  -- It is withdrawn while its questions change, so that no half of it becomes an edition.
  insert into public.quizzes (id, quiz_title, description, difficulty_level, revision, position)
  values (
    quiz,
    content ->> 'quiz_title',
    coalesce(content ->> 'description', ''),
    content ->> 'difficulty_level',
    edit,
    (select coalesce(max(position), 0) + 1 from public.quizzes)
  )
  on conflict (id) do update
  set (quiz_title, description, difficulty_level, revision, is_active) =
    (excluded.quiz_title, excluded.description, excluded.difficulty_level, excluded.revision, false);

  delete from public.quiz_questions where quiz_id = quiz;
  perform private.add_question(quiz, question, place)
  from jsonb_array_elements(content -> 'questions') with ordinality as listed (question, place);

  if publish or stored.is_active then
    perform public.set_quiz_published(quiz, true);
  end if;
end;
$$;

-- Quizzes that are not listed, such as one that a colleague has just added, follow those that are.
create function public.order_quizzes(ids uuid[])
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('quizzes.edit');
  perform pg_advisory_xact_lock(hashtextextended('quiz list', 0));
  update public.quizzes
  set position = wanted.place
  from (
    select id, row_number() over (order by array_position(ids, id), position, created_at) as place
    from public.quizzes
  ) as wanted
  where wanted.id = quizzes.id
    and wanted.place <> quizzes.position;
end;
$$;

-- Once a quiz has been published, a phone with no signal may hold an attempt at it.
create function public.delete_quiz(quiz uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('quizzes.edit');
  delete from public.quizzes where id = quiz and edition is null;
  if exists (select from public.quizzes where id = quiz) then
    raise sqlstate 'PT409' using message =
      'A quiz that has been published can be withdrawn but not deleted, so that nobody loses points.';
  end if;
end;
$$;

grant execute on function
  public.list_quizzes,
  public.set_quiz_published,
  public.save_quiz,
  public.order_quizzes,
  public.delete_quiz
to authenticated;
