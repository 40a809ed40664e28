import { each, found, type Table, the } from "../line.ts";

const ROUTE = found(`
  select jsonb_build_object(
    'id', route, 'name', 'Ours', 'user_id', volunteer, 'task', 'deliver',
    'errand_ids', array(select id from private.errands where door_id in (select door_id from bench.residents) limit 100)
  )
  from bench.chosen`);

const SEARCHES = [{}, { of_county: the("county") }, { search: "johnson" }, { search: "nobody" }];

export const INBOX: Table = {
  ...each(`
    answer_reply count_inbox get_conversation get_texting_hours list_inbox_owners mark_replies_read mark_reply_as_stop
    update_inbox_item`),
  ...each("export_inbox list_inbox", SEARCHES),

  list_errands: [{ of_task: "deliver", $answer: /yard-sign/ }, { of_task: "none" }],
  correct_errand: { changes: { address: "100 Main St, Ames, IA 50010" } },
  record_errand_result: { result: "delivered" },
  undo_errand_result: {
    $first: "select public.record_errand_result(errand, result, 'delivered') from bench.chosen",
  },
  give_errand_route: { route: ROUTE },
  ...each("end_errand_route list_errand_routes", {
    $first: `select public.give_errand_route(${ROUTE})`,
  }),
};
