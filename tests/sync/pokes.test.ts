import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { listenForPokes } from "#backend/pokes.ts";
import { createServer } from "#backend/server.ts";

/** Speaks as much of Realtime's protocol, version 2, as joining and leaving take. */
async function standIn(hasRealtime) {
  const realtime = new WebSocket.Server({ host: "127.0.0.1", port: 0 });
  await once(realtime, "listening");
  onTestFinished(() => realtime.close());
  vi.stubGlobal("WebSocket", WebSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  const joins = [];
  realtime.on("connection", (socket, { url }) =>
    socket.on("message", (text) => {
      const [joinRef, ref, topic, event, payload] = JSON.parse(text);
      if (event === "phx_join") joins.push({ url, topic, ...payload });
      socket.send(
        JSON.stringify([joinRef, ref, topic, "phx_reply", { status: "ok", response: {} }]),
      );
    }),
  );

  const supabaseUrl = `http://127.0.0.1:${realtime.address().port}`;
  const fetch = async () => Response.json({ supabaseUrl, supabaseKey: "public", hasRealtime });
  const tokens = { access: "pats-token", receivedAt: 0, lifetimeMs: 3_600_000 };
  const caller = {
    userId: "pat",
    server: createServer({ origin: supabaseUrl, fetch }),
    sessions: { current: vi.fn(async () => ({ userId: "pat", tokens })) },
    lock: (_name, work) => work(),
    now: () => 0,
  };
  return { realtime, joins, caller };
}

test("an app joins its two private channels as its owner, hears pokes, and hangs up when told", async () => {
  const { realtime, joins, caller } = await standIn(true);
  const [onPoke, listening] = [vi.fn(), new AbortController()];
  await listenForPokes(caller, onPoke, listening.signal);

  const joined = (topic) => ({
    url: "/realtime/v1/websocket?apikey=public&vsn=2.0.0",
    topic,
    access_token: "pats-token",
    config: { private: true },
  });
  await expect
    .poll(() => joins)
    .toMatchObject([joined("realtime:everyone"), joined("realtime:person:pat")]);

  const [socket] = realtime.clients;
  for (const { topic } of joins) {
    socket.send(
      JSON.stringify([
        null,
        null,
        topic,
        "broadcast",
        { type: "broadcast", event: "poke", payload: {} },
      ]),
    );
  }
  await expect.poll(() => onPoke.mock.calls.length).toBe(2);

  listening.abort();
  await expect.poll(() => realtime.clients.size).toBe(0);
});

test("where the server says that it has no Realtime, no connection is prepared", async () => {
  const { caller } = await standIn(false);
  await listenForPokes(caller, vi.fn(), new AbortController().signal);
  expect(caller.sessions.current).not.toHaveBeenCalled();
});
