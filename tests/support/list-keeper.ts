import { beforeAll, beforeEach } from "vitest";
import { importList, importReport, openList } from "#backend/voter-import.ts";
import { useFunctionHost } from "./function-host.ts";
import { newStaffMember } from "./people.ts";

export function askThrough(api) {
  return async (call) => {
    const { data, error } = await call(api);
    if (error) throw new Error(error.message);
    return data;
  };
}

/** For one test file: staff on the squares, with a list that is empty before each test. */
export function useListKeeper() {
  const host = useFunctionHost();
  const keeper = {
    host,
    staff: null,
    ask: null,
    query: (text: string, parameters = []) => host.campaign.query(text, parameters),

    async import(file: File, watcher = {}, ask = keeper.ask) {
      return importList(ask, await openList(ask, file), watcher);
    },

    async report({ id }) {
      let csv = "";
      for await (const page of importReport(keeper.ask, id)) csv += page;
      return csv.trim().split("\r\n").slice(1);
    },

    voters: () =>
      keeper.query(`
        select *, array(select tag from private.tags_of(id) order by tag) as tags
        from private.voters
        order by first_name, middle_name, name_suffix`),

    /** The code of each door's precinct, by house number. */
    async precincts() {
      const doors = await keeper.query(
        "select house_number, pctid_txt from private.doors left join public.precincts p on p.id = precinct_id",
      );
      return Object.fromEntries(doors.map((door) => [door.house_number, door.pctid_txt]));
    },
  };

  beforeAll(async () => {
    keeper.staff = await newStaffMember(host.campaign);
    keeper.ask = askThrough(keeper.staff.api);
  });

  beforeEach(() =>
    keeper.query(
      `truncate private.precinct_labels, private.voter_imports, private.sightings, private.voter_departures,
        private.markings, private.ballot_elections, private.tags, public.audit_log cascade`,
    ),
  );

  return keeper;
}
