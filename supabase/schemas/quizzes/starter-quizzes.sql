-- The quizzes that a campaign starts with. Their words are in src/campaign/quizzes.ts.

-- It has a row once they have been added, so that what staff delete does not come back.
create table private.starter_quizzes (are_added boolean primary key default true);

alter table private.starter_quizzes enable row level security;

create function public.add_starter_quizzes(quizzes jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  quiz jsonb;
  place integer;
  added uuid;
begin
  insert into private.starter_quizzes default values
  on conflict do nothing;
  if not found then
    return;
  end if;

  for quiz, place in select * from jsonb_array_elements(quizzes) with ordinality loop
    insert into public.quizzes (quiz_title, description, difficulty_level, position)
    values (quiz ->> 'title', quiz ->> 'description', quiz ->> 'difficulty', place)
    returning id into added;

    insert into public.quiz_questions
      (quiz_id, question_text, options, correct_answer, explanation, question_order)
    select added, question ->> 'text', question -> 'options', question ->> 'answer', question ->> 'why', n
    from jsonb_array_elements(quiz -> 'questions') with ordinality as listed (question, n);

    update public.quizzes
    set is_active = true
    where id = added;
  end loop;
end;
$$;

grant execute on function public.add_starter_quizzes to service_role;
