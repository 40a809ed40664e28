import { starterQuizzes } from "#campaign/quizzes.ts";
import { each, found, listOf, NEW_ID, rowsOf, type Table } from "../line.ts";

const ELECTION_DAY = found("select day from private.ballot_elections");
const PLACES = rowsOf(
  "select id as precinct_id, 'A hall' as name, '100 Main St' as address from public.precincts",
);
const BOUNDARIES = found("select private.current_boundaries()");

const POLLING_PLACES = `
  insert into private.polling_files select id, ${BOUNDARIES}, 'places.csv' from private.ballot_elections;
  insert into private.polling_places select id, 'A hall', '100 Main St' from public.precincts`;

const ARTICLE = {
  title: "News",
  url: "https://example.com/news",
  publication_name: "The Sample",
  featured_quote: "Words.",
};
const QUIZ = found("select id from public.quizzes order by position limit 1");

const QUESTIONS = Array.from({ length: 30 }, (_, place) => ({
  question_text: `Question ${place}?`,
  options: ["Yes", "No"],
  correct_answer: "Yes",
}));

export const SITE: Table = {
  store_lead: {
    lead: {
      id: NEW_ID,
      first_name: "Pat",
      last_name: "Lee",
      email: "pat@example.com",
      source: "home",
      email_consent: "Yes",
    },
    has_key: true,
  },
  withdraw_forms: { keys: listOf("select gen_random_uuid() from generate_series(1, 100)") },
  has_signed_petition: { issue: "farms" },

  save_article: { article_id: NEW_ID, ...ARTICLE },
  remove_article: {
    $first: `select public.save_article('${NEW_ID}', '${Object.values(ARTICLE).join("', '")}')`,
    article_id: NEW_ID,
  },

  list_quizzes: {},
  add_starter_quizzes: { $first: "delete from private.starter_quizzes", quizzes: starterQuizzes },
  save_quiz: {
    quiz: NEW_ID,
    edit: NEW_ID,
    content: { quiz_title: "Ours", difficulty_level: "easy", questions: QUESTIONS },
    publish: true,
  },
  set_quiz_published: { quiz: QUIZ, is_published: false },
  order_quizzes: { ids: listOf("select id from public.quizzes order by position desc") },
  delete_quiz: {
    $first: `insert into public.quizzes (id, quiz_title) values ('${NEW_ID}', 'Ours')`,
    quiz: NEW_ID,
  },

  ...each("get_polling_setup get_voting_guide remove_polling_places", { $first: POLLING_PLACES }),
  load_polling_places: {
    file_name: "places.csv",
    election_day: ELECTION_DAY,
    boundaries: BOUNDARIES,
    places: PLACES,
  },
  save_county_auditors: {
    auditors: rowsOf("select distinct county, '100 Main St' as address from public.precincts"),
  },
  save_voting_dates: {
    election_day: ELECTION_DAY,
    dates: found(
      `select jsonb_build_object('return_by', jsonb_build_object('day', ${ELECTION_DAY}))`,
    ),
  },
  save_voting_texts: { texts: { by_mail: "Ask for a ballot." } },
};
