import { expect, test } from "vitest";
import { nextRowKeys } from "#widgets/contacts/row-keys.ts";

const first = nextRowKeys(new Map(), ["ada", "ben", "cy"]);

test("rows keep their keys when a sync puts someone above them, or reorders them", () => {
  const keys = nextRowKeys(first, ["di", "ben", "ada", "cy"]);
  expect(Object.fromEntries(keys)).toEqual({ ada: 0, ben: 1, cy: 2, di: 3 });
});

test("new rows take over the keys of those that left, in order, before any new key", () => {
  const keys = nextRowKeys(first, ["di", "ben", "ed", "flo"]);
  expect(Object.fromEntries(keys)).toEqual({ di: 0, ben: 1, ed: 2, flo: 3 });
});
