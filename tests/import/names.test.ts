import { expect, test } from "vitest";
import { readName } from "#domain/import/name-parts.ts";

const parts = (cells) => Object.values(readName((field) => cells[field] ?? "")).join("|");

test.for([
  { name: "Lund, Otto K Jr" },
  { name: "Lund Jr, Otto K" },
  { name: "Lund, Jr, Otto K" },
  { name: "Lund,Otto K,Jr" },
  { name: "Otto K Lund, Jr" },
  { name: "Otto K Jr Lund" },
  { name: "Mr. Otto K Lund Jr" },
  { name: "Otto K Lund", name_suffix: "Jr" },
  { first_name: "Otto", middle_name: "K", last_name: "Lund, Jr" },
  { first_name: "Otto Jr", middle_name: "K", last_name: "Lund" },
  { first_name: "Otto", middle_name: "K Jr", last_name: 'Lund"' },
  { first_name: "Otto", middle_name: "K", last_name: "Lund Jr", name_suffix: "Jr" },
])("%j is one man", (cells) => expect(parts(cells)).toBe("Otto|K|Lund|Jr"));

test.for([
  ["Ruiz Soto, Ana", "Ana||Ruiz Soto|"],
  ["Ana Van Dyke", "Ana||Van Dyke|"],
  ["Lund, Otto V", "Otto|V|Lund|"],
  ["Otto Lund V", "Otto||Lund|V"],
  ["Mei Ii", "Mei||Ii|"],
])("%s keeps its parts", ([name, wanted]) => expect(parts({ name })).toBe(wanted));
