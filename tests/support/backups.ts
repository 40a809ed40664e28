import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { saveBackup, withBackup } from "../../cli/backup/backup-file.ts";
import { dumpRows } from "../../cli/backup/dump-rows.ts";
import { embeddedStore } from "../../cli/backup/embedded-store.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { restore } from "../../cli/backup/restore.ts";
import { backupBytes } from "../../cli/backup/write-backup.ts";
import { type Campaign, ORIGIN } from "./campaign.ts";
import { scratchFolder } from "./folders.ts";
import type { Supporter } from "./people.ts";

export const newPath = () => join(scratchFolder(), "backup.zip");

export async function backUp({ backend }: Campaign) {
  const path = newPath();
  await saveBackup(path, backupBytes(embeddedStore(backend)));
  return path;
}

/** Without closing the campaign, which the command insists on. */
export function restoreInPlace({ backend, dataDir }: Campaign, path: string) {
  return withBackup(path, (backup) => restore(embeddedStore(backend), dataDir, backup));
}

export async function rowsOf({ backend }: Campaign) {
  const rows = [];
  for await (const item of dumpRows(backend.database)) rows.push(item);
  return rows;
}

/** Gives the function that restores it as after a total loss, with nothing to carry over. */
export async function backUpForDisaster(campaign: Campaign) {
  const rows = await rowsOf(campaign);
  return async () => {
    await loadRows(campaign.backend.database, rows);
    await campaign.query("select private.begin_generation()");
  };
}

export function fileOf(bytes) {
  const path = newPath();
  writeFileSync(path, bytes);
  return path;
}

/** A copy, with good checksums, whose manifest and entries `change` has altered. */
export function altered(path: string, change) {
  const entries = unzipSync(readFileSync(path));
  const manifest = JSON.parse(strFromU8(entries["porchlight.json"]));
  change(manifest, entries);
  return fileOf(zipSync({ ...entries, "porchlight.json": strToU8(JSON.stringify(manifest)) }));
}

export async function uploadPhoto({ api, id }: Supporter, text: string) {
  const options = { contentType: "image/jpeg", upsert: true };
  const { error } = await api.storage
    .from("member-photos")
    .upload(`${id}/avatar.jpg`, strToU8(text), options);
  if (error) throw error;
}

export async function photoOf({ id }: Supporter, { fetch }: Pick<Campaign["backend"], "fetch">) {
  const url = `${ORIGIN}/storage/v1/object/public/member-photos/${id}/avatar.jpg`;
  const response = await fetch(new Request(url));
  return response.ok ? response.text() : null;
}
