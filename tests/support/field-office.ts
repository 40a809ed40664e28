import { importList, openList } from "#backend/voter-import.ts";
import { boardSchema } from "#domain/doors/board.ts";
import type { Campaign } from "./campaign.ts";
import { askThrough } from "./list-keeper.ts";
import { newStaffMember, newVerifiedSupporter } from "./people.ts";
import { newPhone } from "./phone.ts";
import { rpc } from "./staff-calls.ts";
import { doorsOn } from "./turfs.ts";
import { iowaFile } from "./voter-lists.ts";

/** Staff with a precinct of their own, who import, cut and write through the real RPCs, and a volunteer. */
export async function openFieldOffice(campaign: Campaign) {
  const staff = await newStaffMember(campaign);
  const ask = askThrough(staff.api);
  const town = `Town ${crypto.randomUUID().slice(0, 8)}`;
  const [{ id: precinctId }] = await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, $1, 'Story') returning id",
    [town],
  );
  const here = { target_precinct_id: precinctId };
  const inRound = { ...here, target_round_id: crypto.randomUUID() };
  await rpc(staff, "save_round", { ...inRound, round_name: town, round_criteria: {} });
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  const board = async () => boardSchema.parse(await rpc(staff, "get_turf_board", inRound));

  return {
    staff,
    phone,
    precinctId,
    board,

    /** Each voter is a first name and a house number. `ids` tells one list's ids from another's. */
    async importVoters(voters: Record<string, number>, ids = "R") {
      const lines = Object.entries(voters).map(([FIRST_NAME, HOUSE_NUM]) => ({
        ...{ FIRST_NAME, HOUSE_NUM, CITY: town, PRECINCT: town },
        // An id needs a digit, which the town's name may lack.
        REGN_NUM: `${ids}0${town.slice(5)}${FIRST_NAME}`,
      }));
      await importList(ask, await openList(ask, iowaFile(...lines)), {});
    },

    /** One turf of every door that is in none. */
    async cut() {
      const doors = await campaign.query(
        `select id from private.round_targets($1, '{"all": []}') join private.doors on id = door_id
        where not private.is_in_turf(id, $2) order by house_number`,
        [precinctId, inRound.target_round_id],
      );
      const plans = [{ travel: "walking", door_ids: doors.map(({ id }) => id) }];
      await rpc(staff, "cut_turfs", { ...inRound, plans });
      return (await board()).turfs.at(-1).id;
    },

    assign: (target_turf_id, { id } = phone.owner) =>
      rpc(staff, "assign_turf", { target_turf_id, target_user_id: id }),

    async writeScript(text: string, opening = "Hello") {
      const [{ seen }] = await campaign.query(
        "select coalesce(max(version), 0) as seen from private.scripts",
      );
      const content = { opening, questions: [{ text, choices: ["Yes", "No"] }] };
      await rpc(staff, "save_script", { content, seen });
    },

    /** After a sync: the door of the voter with this first name, and that voter. */
    async find(name: string) {
      await phone.sync();
      const isNamed = (person) => person.name.toLowerCase().startsWith(name.toLowerCase());
      const door = (await doorsOn(phone)).find(({ people }) => people.some(isNamed));
      return [door, door.people.find(isNamed)];
    },

    /** The volunteer's visits as the server has them, oldest first. */
    visits: () =>
      campaign.query(
        `select
          visit.id, first_name as voter, result, support, visit.turf_id, answers,
          questions #>> '{0,text}' as question
        from private.visits as visit
        left join private.voters as voter on voter.id = voter_id
        left join private.scripts as script on script.id = script_id
        where visited_by = $1
        order by visited_at`,
        [phone.owner.id],
      ),

    waiting: (volunteer_id = phone.owner.id) =>
      rpc(staff, "get_waiting_work", { first_row: 0, row_count: 100, volunteer_id }),
  };
}
