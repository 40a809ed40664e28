import type { Campaign } from "./campaign.ts";
import { type Answer, type Pass, type Request, serve } from "./server.ts";

/** Each holds a connection, and more would show nothing new. */
export const MOST_UNCOMMITTED = 3;

const CONFIG = { supabaseUrl: "http://127.0.0.1", supabaseKey: "sample" };

/** What the network can do to the app that sent a request. */
export type Caller = { timeOut(): void; passArrived(pass: Pass): void };

type Listener = { app: Caller; resolve(response: Response): void; reject(error: unknown): void };

/** A request on its way, being worked on, or answered. Its phone may have stopped listening. */
export type Exchange = { request: Request; listener?: Listener; answer?: Answer };

const page = (status: number) =>
  new Response("<h1>Fairground Wi-Fi</h1>", { status, headers: { "content-type": "text/html" } });

/** What portals, proxies and gateways answer in the server's place. */
const IMPOSTORS: Array<() => Response> = [
  ...[200, 400, 403, 404, 413, 429, 500, 502, 503].map((status) => () => page(status)),
  () => Response.json({ message: "Who are you?" }, { status: 401 }),
  () => Response.json([]),
  () => Response.json({}),
];

/** Holds every request until the run moves it on, a stage at a time. */
export class Network {
  exchanges: Exchange[] = [];

  constructor(readonly campaign: Campaign) {}

  fetchFor(app: Caller): typeof fetch {
    return async (address, { body, headers, signal } = {}) => {
      const name = new URL(address as string).pathname.split("/").at(-1) as string;
      if (name === "config.json") return Response.json(CONFIG);
      signal?.throwIfAborted();

      const token = new Headers(headers).get("authorization")?.replace("Bearer ", "") ?? "";
      const exchange: Exchange = { request: { name, token, body: body as string } };
      this.exchanges.push(exchange);
      return new Promise((resolve, reject) => {
        exchange.listener = { app, resolve, reject };
        signal?.addEventListener("abort", () => {
          exchange.listener = undefined;
          reject(signal.reason);
        });
      });
    };
  }

  isAwaitedBy(app: Caller): boolean {
    return this.exchanges.some(({ listener }) => listener?.app === app);
  }

  /** Takes it one stage on, as a sound network and server would. */
  async advance(exchange: Exchange): Promise<void> {
    const { answer, listener } = exchange;
    if (!answer) {
      if (this.campaign.database.uncommitted.length >= MOST_UNCOMMITTED) {
        await this.campaign.database.uncommitted[0]?.commit();
      }
      exchange.answer = await serve(this.campaign, exchange.request);
    } else if (answer.transaction?.isOpen) {
      await answer.transaction.commit();
    } else {
      if (listener && answer.pass) listener.app.passArrived(answer.pass);
      this.#end(exchange, answer.response);
    }
  }

  /** Does it some harm, and says what. */
  async disturb(exchange: Exchange): Promise<string> {
    const { random } = this.campaign;
    const { answer, listener, request } = exchange;
    const harm = random.pick(["lost", "replaced", "delayed", "repeated"]);

    if (harm === "repeated") {
      this.exchanges.push({ request });
      return "requests repeated";
    }
    if (harm === "delayed") {
      listener?.app.timeOut();
    } else if (answer?.transaction?.isOpen) {
      await answer.transaction.rollBack();
      this.#end(exchange, page(500));
      return "transactions rolled back";
    } else {
      this.#end(exchange, harm === "replaced" ? random.pick(IMPOSTORS)() : null);
    }
    return `${answer ? "replies" : "requests"} ${harm}`;
  }

  /** For when the server goes down. What it had answered may still arrive. */
  failUncommitted(): void {
    for (const exchange of this.exchanges) {
      if (exchange.answer?.transaction?.isOpen) exchange.answer = { response: page(502) };
    }
  }

  #end(exchange: Exchange, response: Response | null): void {
    this.exchanges = this.exchanges.filter((other) => other !== exchange);
    if (response) exchange.listener?.resolve(response);
    else exchange.listener?.reject(new TypeError("Failed to fetch"));
  }
}
