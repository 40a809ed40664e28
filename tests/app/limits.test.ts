import { afterEach, expect, test, vi } from "vitest";
import { createQueryClient } from "#backend/query-client.ts";
import { withToast } from "#ui/toast-queue.ts";

afterEach(() => vi.useRealTimers());

test("the twenty newest toasts are kept", () => {
  const toasts = Array.from({ length: 25 }, (_, index) => ({ id: `${index + 1}`, title: "Saved" }));
  const kept = toasts.reduce(withToast, []);
  expect([kept.length, kept[0].id, kept.at(-1).id]).toEqual([20, "25", "6"]);
});

test.for([
  ["contacts", 2],
  ["news", 5],
  ["profiles", 10],
  ["precincts", 30],
])("an answer about %s stays fresh for %i minutes", async ([key, minutes]) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const client = createQueryClient();
  let asked = 0;
  const read = () => client.fetchQuery({ queryKey: [key, "mine"], queryFn: () => ++asked });

  await read();
  vi.setSystemTime(Date.now() + minutes * 60_000 - 1);
  expect(await read()).toBe(1);
  vi.setSystemTime(Date.now() + 2);
  expect(await read()).toBe(2);
  client.clear();
});
