import { createHash, randomBytes } from "node:crypto";
import { expect, test, vi } from "vitest";
import { createServer } from "#backend/server.ts";
import { CHUNK_BYTES, MapStore } from "#store/map-store.ts";
import { downloadMap } from "#workspace/offline-map/download-map.ts";
import { ORIGIN, sharedCampaign } from "../support/campaign.ts";
import { serviceClient } from "../support/people.ts";
import { emptyStorage } from "../support/phone.ts";

const campaign = await sharedCampaign();

async function upload(chunks: number) {
  const content = randomBytes(chunks * CHUNK_BYTES);
  const sha256 = createHash("sha256").update(content).digest("hex");
  await (await serviceClient(campaign)).storage.from("maps").upload(sha256, content);
  return { path: sha256, bytes: content.length, sha256, content };
}

async function newMap(withBasemap = false) {
  const [boundaries, tiles, basemap] = [await upload(0.5), await upload(3.5), await upload(2)];
  return { id: tiles.path, boundaries, tiles, basemap: withBasemap ? basemap : null };
}

/** A phone whose signal carries `allowance` more bytes of the map, and then fails. */
function newPhone() {
  const store = new MapStore(emptyStorage());
  const phone = {
    store,
    allowance: Infinity,
    received: 0,
    download: (map) => downloadMap({ store, server, signal: new AbortController().signal }, map),
    wholeId: async () => (await store.wholeMap())?.id,
  };
  const server = createServer({
    origin: ORIGIN,
    async fetch(input, init) {
      const response = await campaign.fetch(input, init);
      if (response.status !== 206) return response;
      const part = (await response.arrayBuffer()).slice(0, phone.allowance);
      phone.allowance -= part.byteLength;
      phone.received += part.byteLength;
      return new Response(part, response);
    },
  });
  return phone;
}

test("a download that is cut off goes on from its last chunk, and reads back exactly", async () => {
  const [phone, map] = [newPhone(), await newMap()];
  phone.allowance = 2.75 * CHUNK_BYTES;
  await phone.download(map);
  expect(await phone.wholeId()).toBeUndefined();
  expect(await phone.store.read(map.tiles)).toBeNull();

  Object.assign(phone, { allowance: Infinity, received: 0 });
  await phone.download(map);
  await phone.download(map);
  expect(phone.received).toBe(1.5 * CHUNK_BYTES);
  expect(await phone.wholeId()).toBe(map.id);
  for (const [offset, length] of [
    [0, 10],
    [CHUNK_BYTES - 1, CHUNK_BYTES + 2],
    [3 * CHUNK_BYTES, 1e6],
  ]) {
    const read = Buffer.from(await phone.store.read(map.tiles, offset, length));
    expect(read.equals(map.tiles.content.subarray(offset, offset + length))).toBe(true);
  }
});

test("the old map serves until all of the new one is here, and then goes", async () => {
  const [phone, old, next] = [newPhone(), await newMap(), await newMap()];
  await phone.download(old);
  phone.allowance = 3 * CHUNK_BYTES;
  await phone.download(next);
  expect(await phone.wholeId()).toBe(old.id);
  expect(await phone.store.read(old.tiles)).not.toBeNull();

  phone.allowance = Infinity;
  await phone.download(next);
  expect(await phone.wholeId()).toBe(next.id);
  expect(await phone.store.storedBytes(old.tiles)).toBe(0);
});

test("a damaged file is never adopted, nor fetched again unasked", async () => {
  const [phone, map] = [newPhone(), await newMap()];
  const damaged = { ...map, tiles: { ...map.tiles, sha256: "something else" } };
  await phone.download(damaged);
  phone.received = 0;
  await phone.download(damaged);
  expect([await phone.wholeId(), phone.received]).toEqual([undefined, 0]);
  expect(await phone.store.chosen()).toMatchObject({ paused: "damaged" });
});

test("the base map is kept only while that is wanted, and the precincts do not wait for it", async () => {
  const [phone, map] = [newPhone(), await newMap(true)];
  await phone.store.choose({ keepsBasemap: true });
  phone.allowance = 5 * CHUNK_BYTES;
  await phone.download(map);
  expect(await phone.store.wholeMap()).toMatchObject({ id: map.id, basemap: null });

  phone.allowance = Infinity;
  await phone.download(map);
  expect(await phone.store.storedBytes(map.basemap)).toBe(map.basemap.bytes);
  await phone.store.choose({ keepsBasemap: false });
  await phone.download(map);
  expect([await phone.wholeId(), await phone.store.storedBytes(map.basemap)]).toEqual([map.id, 0]);
});

test("a download that fills the phone gives the room back", async () => {
  const [phone, map] = [newPhone(), await newMap()];
  const append = phone.store.append.bind(phone.store);
  vi.spyOn(phone.store, "append").mockImplementation((file, offset, chunk) =>
    offset > 0
      ? Promise.reject(new DOMException("Full", "QuotaExceededError"))
      : append(file, offset, chunk),
  );
  await phone.download(map);
  expect(await phone.store.chunks.count()).toBe(0);
  expect(await phone.store.chosen()).toMatchObject({ paused: "storage-full" });
});
