import { expect, test } from "vitest";
import { withTheirPhotos } from "#backend/photo-files.ts";
import { fittedSize, photoProblem } from "#domain/accounts/photo.ts";
import { ONLY } from "#domain/sync/records.ts";
import { queuePhoto } from "#store/photo-queries.ts";
import { describeUnsentWork } from "#store/sync-queries.ts";
import { ORIGIN } from "../support/campaign.ts";
import { answer, loseReply, meanwhile, noSignal, webPage } from "../support/network.ts";
import { apiClient, deleteAccount, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const bytesOf = (text) => new TextEncoder().encode(text).buffer;
const choose = (phone, text) => queuePhoto(phone.db, bytesOf(text));
const shown = async (phone) => new TextDecoder().decode((await phone.db.photo.get(ONLY))?.bytes);
const bucket = (api) => api.storage.from("member-photos");

function upload(api, path, { bytes = bytesOf("face"), contentType = "image/jpeg" } = {}) {
  return bucket(api).upload(path, bytes, { contentType, upsert: true });
}

async function stored({ campaign, id }) {
  const response = await campaign.fetch(
    `${ORIGIN}/storage/v1/object/public/member-photos/${id}/avatar.jpg`,
  );
  return response.ok ? response.text() : null;
}

async function phoneWithPhoto() {
  const phone = await newPhone();
  await choose(phone, "first");
  expect(await phone.sync()).toBeNull();
  return phone;
}

test("a photo waits as unsent work, and a new one replaces it everywhere and earns nothing", async () => {
  const phone = await phoneWithPhoto();
  const tablet = await newPhone(phone.owner);
  await tablet.sync();
  expect(await shown(tablet)).toBe("first");

  await choose(phone, "second");
  phone.network.always(noSignal);
  await phone.sync();
  expect(await describeUnsentWork(phone.db)).toBe("1 unsent change");

  phone.network.mend();
  await phone.sync();
  await tablet.sync();
  await tablet.sync();
  expect(await describeUnsentWork(phone.db)).toBeNull();
  expect([await stored(phone.owner), await shown(tablet)]).toEqual(["second", "second"]);
  expect(tablet.network.sent("avatar.jpg")).toHaveLength(2);
  expect(await phone.owner.pulled("awards")).toMatchObject([{ points_earned: 50 }]);
});

test.for([
  ["a login page", "avatar.jpg", webPage(200)],
  ["a stranger's JSON", "avatar.jpg", answer(200)],
  ["a broken server", "avatar.jpg", answer(500)],
  ["a lost reply", "confirm_photo", loseReply],
  ["a stranger's confirmation", "confirm_photo", answer(200)],
])("a photo that meets %s stays queued, and goes next time", async ([, request, fault]) => {
  const phone = await phoneWithPhoto();
  await choose(phone, "second");
  phone.network.next(request, fault);
  expect(await phone.sync()).not.toBeNull();
  expect((await phone.summary()).waiting).toBe(1);

  await phone.sync();
  expect([await stored(phone.owner), (await phone.summary()).waiting]).toEqual(["second", 0]);
});

test("a photo chosen while another is on its way, up or down, is not lost", async () => {
  const sender = await phoneWithPhoto();
  await choose(sender, "second");
  for (const phone of [sender, await newPhone(sender.owner)]) {
    phone.network.next(
      "avatar.jpg",
      meanwhile(() => choose(phone, "newest")),
    );
    await phone.sync();
    expect([await shown(phone), (await phone.summary()).waiting]).toEqual(["newest", 1]);
  }
});

test("nobody but its owner can write, list or delete a photo", async () => {
  const { owner } = await phoneWithPhoto();
  const path = `${owner.id}/avatar.jpg`;
  for (const api of [(await newSupporter()).api, await apiClient(owner.campaign)]) {
    expect((await upload(api, path)).error).not.toBeNull();
    expect((await bucket(api).list(owner.id)).data ?? []).toEqual([]);
    await bucket(api).remove([path]);
  }
  expect(await stored(owner)).toBe("first");
});

test("another name, type or size is refused, and without a file there are no points", async () => {
  const person = await newSupporter();
  const { api, id } = person;
  const path = `${id}/avatar.jpg`;
  expect((await upload(api, `${id}/second.jpg`)).error).not.toBeNull();
  expect((await upload(api, path, { contentType: "text/html" })).error).not.toBeNull();
  expect((await upload(api, path, { bytes: new ArrayBuffer(1_048_577) })).error).not.toBeNull();

  expect((await api.rpc("confirm_photo")).error.code).toBe("PT404");
  expect(await person.pulled("awards")).toEqual([]);
  expect(await person.pulled("profiles")).toMatchObject([{ avatar_url: null }]);
});

test("an account's photo is in its download, goes with it, and cannot come back", async () => {
  const { owner } = await phoneWithPhoto();
  expect((await owner.api.rpc("export_my_data")).data.photo).toContain(`${owner.id}/avatar.jpg`);
  expect((await deleteAccount(owner)).error.code).toBe("PT428");

  expect(
    (
      await withTheirPhotos([owner.id], (api) =>
        api.rpc("delete_my_account", { password: owner.credentials.password }),
      )(owner.api)
    ).error,
  ).toBeNull();
  expect((await upload(owner.api, `${owner.id}/avatar.jpg`)).error).not.toBeNull();
  expect(await stored(owner)).toBeNull();
});

test("10 MB is the most, and a picture is only ever made smaller", () => {
  expect(photoProblem({ type: "image/png", size: 10_485_760 })).toBeNull();
  expect(photoProblem({ type: "image/png", size: 10_485_761 })?.title).toBe("File Too Large");
  expect(fittedSize(80, 40)).toEqual({ width: 80, height: 40 });
  expect(fittedSize(9000, 2)).toEqual({ width: 600, height: 1 });
});
