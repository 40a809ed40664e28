import type { PackedItem, Shape } from "#domain/sync/packing.ts";
import type { PushedMutation } from "#domain/sync/protocol.ts";

export type PushBody = {
  mutations: Array<PushedMutation | PackedItem>;
  generation?: string;
  shapes: Shape[];
};

/** The mutations that the body of a push carries. */
export function unpack({ mutations, shapes }: PushBody): PushedMutation[] {
  return mutations.map((item) => {
    if (!Array.isArray(item)) return item;
    const pieces = shapes[Number(item[0])] ?? [];
    const texts = pieces.map((at) => (typeof at === "number" ? JSON.stringify(item[at]) : at));
    return JSON.parse(texts.join(""));
  });
}
