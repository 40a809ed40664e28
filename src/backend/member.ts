import { type Ask, askAs } from "./calls.ts";
import { device } from "./device.ts";

/** Someone who is signed in on this device, and the way to call the server as them. */
export type Member = { userId: string; ask: Ask };

export function asMember(userId: string): Member {
  return { userId, ask: (call) => askAs({ ...device, userId }, call) };
}
