import { createHash, randomUUID } from "node:crypto";
import { copyFile, mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { App } from "@supabase/lite";

type StorageAdapter = NonNullable<App["_storageAdapter"]>;
type Metadata = Awaited<ReturnType<StorageAdapter["headObject"]>>;

function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function storageFolder(dataDir: string): string {
  return join(dataDir, "storage");
}

/** Storage on disk. Files are named by a hash, so no object's name can leave the folder. */
export function fileStorage(folder: string): StorageAdapter {
  const pathOf = (bucket: string, key: string) => join(folder, digest(`${bucket}/${key}`));

  async function describe(path: string): Promise<Metadata> {
    const { size, mtime } = await stat(path);
    const recorded: Pick<Metadata, "mimetype" | "cacheControl" | "eTag"> = JSON.parse(
      await readFile(`${path}.json`, "utf8"),
    );
    return { ...recorded, size, contentLength: size, lastModified: mtime };
  }

  async function replace(path: string, content: string | Uint8Array): Promise<void> {
    const partial = `${path}.${randomUUID()}`;
    await writeFile(partial, content);
    await rename(partial, path);
  }

  async function deleteObject(bucket: string, key: string): Promise<void> {
    await rm(pathOf(bucket, key), { force: true });
    await rm(`${pathOf(bucket, key)}.json`, { force: true });
  }

  return {
    driver: folder,
    deleteObject,
    headObject: (bucket, key) => describe(pathOf(bucket, key)),

    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const path = pathOf(bucket, key);
      const bytes = new Uint8Array(await new Response(body as BodyInit).arrayBuffer());
      const eTag = `"${digest(bytes)}"`;
      await mkdir(folder, { recursive: true });
      await replace(path, bytes);
      await replace(`${path}.json`, JSON.stringify({ mimetype, cacheControl, eTag }));
      return describe(path);
    },

    async getObject(bucket, key) {
      const path = pathOf(bucket, key);
      return { httpStatusCode: 200, metadata: await describe(path), body: await readFile(path) };
    },

    async deleteObjects(bucket, keys) {
      for (const key of keys) await deleteObject(bucket, key);
    },

    async copyObject(fromBucket, fromKey, _version, toBucket, toKey) {
      const [from, to] = [pathOf(fromBucket, fromKey), pathOf(toBucket, toKey)];
      await copyFile(from, to);
      await copyFile(`${from}.json`, `${to}.json`);
      return { ...(await describe(to)), httpStatusCode: 200 };
    },

    privateAssetUrl() {
      throw new Error("The embedded backend does not transform images.");
    },
  };
}
