import { EVERYONE, type Filter } from "#domain/lists/filter.ts";
import { QUESTION } from "../../campaign-work.ts";
import { each, NEW_ID, type Table, the } from "../line.ts";

/** Nearly everyone, by way of all that the campaign has learned. */
const ASKS_MUCH: Filter = {
  all: [
    { not: { support: ["4", "5"] } },
    { not: { contacted: { within_days: 7 } } },
    { not: { ballot: ["returned"] } },
    { not: { last_result: ["refused"] } },
    { not: { last_call: ["refused"] } },
    { not: { answer: { question: QUESTION, choices: ["Farms"] } } },
    {
      any: [
        { voted_often: { kind: "general", at_least: 1, of_last: 4 } },
        { tag: ["farm"] },
        { consent: { channel: "email", standing: "agreed" } },
      ],
    },
  ],
};

const FILTERS: Filter[] = [EVERYONE, ASKS_MUCH, { figure: { measure: "calls" } }];

/** The caller's list, of everyone and then with that filter. */
const EITHER_LIST = [
  {},
  {
    $first: `update private.lists set filter = '${JSON.stringify(ASKS_MUCH)}' where id = ${the("list")}`,
  },
];

const FROZEN = `
  insert into private.lists (id, name, filter, frozen_at, counties)
  select '${NEW_ID}', 'Frozen', filter, now(), counties from private.lists where id = ${the("list")};
  insert into private.frozen_members (list_id, record_id)
  select '${NEW_ID}', record_id from private.bank_members where bank_id = ${the("bank")}`;

const LAYOUTS = ["people", "households"];

const IS_BEGUN = "true";
const IS_SURVEYED = "not exists (select from private.list_export_parts where findings is null)";

/** Takes the steps of an export of everyone until `isFarEnough`, or else to the last. */
const exportUntil = (layout: string, isFarEnough: string) => `
  do $$ begin
    while public.start_list_export(${the("exported")}, '{"all": []}', '${layout}') ? 'code' loop
      exit when ${isFarEnough};
    end loop;
  end $$`;

export const LISTS: Table = {
  ...each("get_list_choices get_lists"),
  ...each(
    "count_list get_list_breakdown get_list_people get_list_spots",
    FILTERS.map((filter) => ({ filter })),
  ),
  get_voter_values: [
    { field: "town" },
    { field: "state_house" },
    { field: "columns" },
    { field: "column", column_name: "Score" },
  ],

  save_list: { list_id: NEW_ID, filter: ASKS_MUCH },
  ...each("fill_phone_bank freeze_list tag_list", EITHER_LIST),
  ...each("delete_list unfreeze_list", { $first: FROZEN, list_id: NEW_ID }),

  // Its first step, one that surveys a part, and its last.
  start_list_export: [
    { layout: "households", filter: ASKS_MUCH },
    ...LAYOUTS.flatMap((layout) =>
      ["", exportUntil(layout, IS_BEGUN), exportUntil(layout, IS_SURVEYED)].map(($first) => ({
        $first,
        layout,
        export_id: the("exported"),
      })),
    ),
  ],
  get_list_export_page: LAYOUTS.map((layout) => ({
    $first: exportUntil(layout, "false"),
    export_id: the("exported"),
  })),
};
