import { newAccount } from "../../e2e/support/account.ts";
import { atLeast, type Figure } from "../benchmark.ts";
import { alternate, median } from "../rounds.ts";
import { withPeer } from "./entrants.ts";
import { expectSamePeople, madeUpPeople, storeOnServer } from "./people.ts";
import { lap, lapFigures } from "./race.ts";

const WORK = "First sync of 10,000 contacts";

export function firstSync(): Promise<Figure[]> {
  return withPeer(async ({ server, sql }) => {
    const account = await newAccount(server);
    const people = madeUpPeople(10_000);
    await storeOnServer(sql, account.id, people);
    await sql`vacuum analyze`;

    const laps = await alternate(["Porchlight", "tuned RxDB", "stock RxDB"], (entrant) =>
      lap(
        { url: server.url, entrant, account },
        { check: async ({ contacts }) => expectSamePeople(await contacts(), people) },
      ),
    );
    const time = (name: keyof typeof laps) => median(laps[name].map(({ wholeMs }) => wholeMs));
    const ours = time("Porchlight");
    return [
      ...lapFigures(WORK, laps, "wholeMs"),
      atLeast(2, `${WORK}: times as fast as stock RxDB`, time("stock RxDB") / ours),
      atLeast(1, `${WORK}: times as fast as tuned RxDB`, time("tuned RxDB") / ours),
    ];
  });
}
