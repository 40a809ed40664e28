import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { serveAsset } from "./assets.ts";

export type Condition = "good" | "none" | "hanging" | "captive-portal" | "lost-replies";

export type Reply = { status: number; type: string; body: string | Buffer };

/** Stands between one browser and the server, so that it catches the service worker's requests too. */
export class Signal {
  readonly #proxy = createServer((incoming, outgoing) => void this.#carry(incoming, outgoing));
  readonly #target: string;
  readonly #sockets: Socket[] = [];
  #condition: Condition = "good";
  /** The path of every request so far. */
  readonly requests: string[] = [];
  /** Changes a request's body on its way. */
  garble = (body: string): string => body;
  /** Answers in the server's place, unless it gives nothing. */
  intercept = (_request: IncomingMessage): Reply | undefined => undefined;
  /** The map's files stall once this many of their bytes have crossed. */
  mapBytesAllowed = Infinity;
  url = "";

  constructor(target: string) {
    this.#target = target;
    this.#proxy.on("connection", (socket) => this.#sockets.push(socket));
  }

  /** All that has crossed so far, in both directions, headers included. */
  get bytes(): number {
    return this.#sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
  }

  async open(): Promise<this> {
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
    return this;
  }

  become(condition: Condition): void {
    this.#condition = condition;
  }

  close(): void {
    this.#proxy.close();
    this.#proxy.closeAllConnections();
  }

  async #carry(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const condition = this.#condition;
    const path = incoming.url ?? "/";
    this.requests.push(path);
    if (condition === "hanging") return;
    if (condition === "none") return void outgoing.destroy();
    if (condition === "captive-portal") {
      outgoing.writeHead(200, { "content-type": "text/html" }).end("<h1>Fairground Wi-Fi</h1>");
      return;
    }

    const own = this.intercept(incoming);
    if (own) return void outgoing.writeHead(own.status, { "content-type": own.type }).end(own.body);

    if (path.startsWith("/assets/")) return serveAsset(this.#target + path, outgoing);

    const chunks = await incoming.toArray().catch(() => []);
    const sent = Buffer.concat(chunks);
    const body = path.startsWith("/storage/") ? sent : this.garble(sent.toString());
    const headers = { ...incoming.headers, "content-length": Buffer.byteLength(body) };
    request(this.#target + path, { method: incoming.method, headers, agent: false }, (reply) => {
      if (condition === "lost-replies") outgoing.destroy();
      else if (path.startsWith("/storage/")) void this.#ration(reply, outgoing);
      else reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    })
      .on("error", () => outgoing.destroy())
      .end(body);
  }

  async #ration(reply: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const whole = Buffer.concat(await reply.toArray().catch(() => []));
    const part = whole.subarray(0, this.mapBytesAllowed);
    this.mapBytesAllowed -= part.length;
    outgoing.writeHead(reply.statusCode ?? 502, reply.headers);
    if (part.length === whole.length) outgoing.end(part);
    // Left hanging, since a browser throws away what it holds of a reply that is cut.
    else outgoing.write(part);
  }
}
