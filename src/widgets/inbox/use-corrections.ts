import { useState } from "react";
import type { VisitorReply } from "#backend/visitor-calls.ts";
import { withdrawForms } from "./calls.ts";

export type Corrections = {
  /** Sends the form that has this key, and then withdraws its earlier versions. */
  send(key: string, request: () => Promise<VisitorReply>): Promise<VisitorReply>;
  /** Names an earlier version that was sent before this page was loaded. */
  supersede(key: string): void;
  /** What is sent next is another form. */
  close(): void;
};

/** One visitor's form is stored once, as they last sent it. A try that got no reply may have arrived too. */
export function useCorrections(): Corrections {
  const [tried] = useState(() => new Set<string>());

  async function send(key: string, request: () => Promise<VisitorReply>) {
    tried.add(key);
    const reply = await request();
    const earlier = [...tried].filter((other) => other !== key);
    if (reply.status !== "done" || earlier.length === 0) return reply;

    const withdrawal = await withdrawForms(earlier);
    if (withdrawal.status === "done") for (const other of earlier) tried.delete(other);
    return withdrawal;
  }

  return { send, supersede: (key) => tried.add(key), close: () => tried.clear() };
}
