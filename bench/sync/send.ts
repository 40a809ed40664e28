import { newAccount } from "../../e2e/support/account.ts";
import { atLeast, atMost, type Figure } from "../benchmark.ts";
import type { PostgresServer } from "../on-postgres.ts";
import { alternate, median, medianOf, noted } from "../rounds.ts";
import { type Entrant, withPeer } from "./entrants.ts";
import { openHttp2Front } from "./http2-front.ts";
import { expectOnServer, madeUpPeople } from "./people.ts";
import { type Lap, lap, lapFigures } from "./race.ts";

const WORK = "Send 1,000 queued contacts";
const OVER_HTTP2 = "stock RxDB over HTTP/2";
const PACKED = "tuned RxDB with our packing";
const ENTRANTS = [
  "Porchlight",
  "tuned RxDB",
  PACKED,
  "the floor",
  "stock RxDB",
  OVER_HTTP2,
] as const;

async function sendLap(
  { server, sql }: PostgresServer,
  entrant: Entrant,
  url: string,
): Promise<Lap> {
  const account = await newAccount(server);
  const people = madeUpPeople(1000);
  return lap(
    { url, entrant, account },
    {
      async prepare(contestant) {
        await contestant.sync();
        await contestant.capture(people);
      },
      check: () => expectOnServer(sql, account.id, people),
    },
  );
}

export function send(): Promise<Figure[]> {
  return withPeer(async (running) => {
    const { url } = running.server;
    const front = await openHttp2Front(url);
    const laps = await alternate(ENTRANTS, (name) =>
      name === OVER_HTTP2 ? sendLap(running, "stock RxDB", front.url) : sendLap(running, name, url),
    ).finally(front.close);

    const time = (name: keyof typeof laps) => median(laps[name].map(({ sentMs }) => sentMs));
    const ours = time("Porchlight");
    const withPull = laps.Porchlight.map(({ wholeMs }) => wholeMs);
    return [
      ...lapFigures(WORK, laps, "sentMs"),
      medianOf(`${WORK}: Porchlight, until it has also pulled them back (ms)`, withPull),
      noted(`${WORK}: times as fast as ${OVER_HTTP2}`, time(OVER_HTTP2) / ours),
      atLeast(10, `${WORK}: times as fast as stock RxDB`, time("stock RxDB") / ours),
      atLeast(1, `${WORK}: times as fast as tuned RxDB`, time("tuned RxDB") / ours),
      atLeast(1, `${WORK}: times as fast as ${PACKED}`, time(PACKED) / ours),
      atMost(2, `${WORK}: times as long as the floor`, ours / time("the floor")),
    ];
  });
}
