import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const ONE_WAY_MS = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const PIECE_BYTES = 4096;

/** One direction of the link, which all connections share. */
class Lane {
  readonly #crossing: Array<{ arrivesAt: number; deliver(): void }> = [];
  #freeAt = 0;
  bytes = 0;

  send(size: number, deliver: () => void): void {
    this.bytes += size;
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + size / BYTES_PER_MS;
    const waiting = this.#crossing.push({ arrivesAt: this.#freeAt + ONE_WAY_MS, deliver });
    if (waiting === 1) this.#deliverDue();
  }

  #deliverDue(): void {
    for (let next = this.#crossing[0]; next; next = this.#crossing[0]) {
      const wait = next.arrivesAt - performance.now();
      if (wait > 0) return void setTimeout(() => this.#deliverDue(), wait);
      this.#crossing.shift()?.deliver();
    }
  }
}

function carry(from: Socket, lane: Lane, to: Socket): void {
  from.on("data", (chunk: Buffer) => {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = chunk.subarray(start, start + PIECE_BYTES);
      lane.send(piece.length, () => to.write(piece));
    }
  });
  from.on("close", () => lane.send(0, () => to.end()));
  from.on("error", () => from.destroy());
}

/** A TCP proxy on loopback with a 300 ms round trip and 1.6 Mbit/s each way. */
export async function openSlowLink(target: string) {
  const { port, protocol } = new URL(target);
  const [up, down] = [new Lane(), new Lane()];
  const sockets: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(port), noDelay: true });
    sockets.push(near, far);
    carry(near, up, far);
    carry(far, down, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    url: `${protocol}//127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** All that has crossed so far, both ways, headers included. */
    bytes: () => up.bytes + down.bytes,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
