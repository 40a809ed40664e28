import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { pack } from "#domain/sync/packing.ts";
import { contactInput, mutation, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

let person;

beforeAll(async () => {
  person = await newSupporter();
});

async function unpacked({ items, shapes }) {
  const [{ batch }] = await person.campaign.query(
    "select private.unpack($1::text::jsonb, $2::text::jsonb) as batch",
    [JSON.stringify(items), JSON.stringify(shapes)],
  );
  return batch;
}

const add = (fields = {}) => mutation("contact.add", contactInput(fields));

test("the server unpacks whatever was packed to the same items, in the same order", async () => {
  const text = fc.constantFrom("", "1", "Ada", '"', "\\", "\\u0000", "%s", "José 🌽", '"},{');
  const leaf = fc.oneof(text, fc.constantFrom(0, 1, -2.5, 1e21, null));
  const item = fc.record({
    id: text,
    input: fc.oneof(
      fc.record({ name: leaf, again: text }),
      fc.array(text, { maxLength: 2 }),
      fc.dictionary(text, fc.boolean(), { maxKeys: 1 }),
    ),
  });
  let packedItems = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(item, { minLength: 1, maxLength: 40, size: "max" }),
      async (plain) => {
        const packed = pack(plain);
        packedItems += packed.items.filter(Array.isArray).length;
        expect(await unpacked(packed)).toEqual(plain);
      },
    ),
  );
  expect(packedItems).toBeGreaterThan(100);
});

test("what a queue repeats travels once, and so does a value that an item repeats", () => {
  const plain = ["a@example.com", "b@example.com", "c@example.com"].map((address) => ({
    email: address,
    consent: { address, wording: "Yes, write to me" },
  }));
  const sent = JSON.stringify(pack(plain));
  expect(sent.match(/write to me/g)).toHaveLength(1);
  expect(sent.match(/b@example/g)).toHaveLength(1);
});

test("a phone's packed queue is applied", async () => {
  const phone = await newPhone();
  for (const name of ["Ada", "Bo", "Cy"]) await phone.capture(name);
  await phone.sync();

  expect(phone.network.sent("sync_push")[0].body.shapes).toHaveLength(1);
  expect(await phone.owner.storedContacts()).toHaveLength(3);
});

test.for([
  ["no such shape", [[1, "a"]], [["{}"]]],
  ["a shape that makes no JSON", [[0, "a"]], [["{", 1]]],
  ["a shape that is no list", [[0, "a"]], ["{}"]],
  ["no number for its shape", [["first"]], [["{}"]]],
])("a packed mutation with %s gets a 400", async ([, mutations, shapes]) => {
  expect((await person.api.rpc("sync_push", { mutations, shapes })).status).toBe(400);
});

test("a small request that would unpack to a huge one is refused", async () => {
  const body = { mutations: [[0, "x".repeat(100_000)]], shapes: [Array(1000).fill(1)] };
  expect((await person.api.rpc("sync_push", body)).status).toBe(413);
});

test("new contacts that are applied together are still applied once each", async () => {
  const sender = await newSupporter();
  const [early, twice, late] = [add(), add(), add()];
  await sender.push(early);
  const results = await sender.push(early, twice, { ...add(), id: twice.id }, late);

  expect(results.map(({ status }) => status)).toEqual(Array(4).fill("applied"));
  expect((await sender.storedContacts()).map(({ id }) => id).sort()).toEqual(
    [early, twice, late].map(({ input }) => input.id).sort(),
  );
});
