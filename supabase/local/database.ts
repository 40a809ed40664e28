import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { App, setExperimental } from "@supabase/lite";
import { type AuthMail, authMail } from "./auth-mail.ts";
import { type Driver, openPglite, openPostgres } from "./drivers.ts";
import { fileStorage, storageFolder } from "./file-storage.ts";
import { type Keys, loadKeys } from "./keys.ts";
import { migrate } from "./migrate.ts";
import { hashPasswordsAside } from "./password-hashing.ts";

export type OpenDatabase = { driver: Driver; app: App; keys: Keys; mail: AuthMail };

type DatabaseOptions = {
  dataDir: string;
  databaseUrl?: string | undefined;
  /** The versions to apply, when not all. */
  migrations?: string[];
};

const HOSTED_ROW_CAP = 1000;

// Hosted Supabase opens these two, and leaves the rest to policies.
const STORAGE_GRANTS =
  "grant all on storage.buckets, storage.objects to anon, authenticated, service_role";

/** Lite warns of its cloud service when Storage is on, and that service is not used here. */
async function initQuietly(app: App): Promise<void> {
  const { warn } = console;
  console.warn = () => undefined;
  await app.init().finally(() => {
    console.warn = warn;
  });
}

async function startLite(
  driver: Driver,
  keys: Keys,
  dataDir: string,
  email: AuthMail,
): Promise<App> {
  setExperimental("storage", true);
  hashPasswordsAside();
  const app = new App({
    connection: driver.connection,
    api: { max_rows: HOSTED_ROW_CAP, schemas: ["public"] },
    auth: {
      enabled: true,
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishable,
      secret_key: keys.secret,
      email: { enable_confirmations: false, max_frequency: "60s", otp_length: 10 },
    },
    storage: { enabled: true },
    options: { server: { admin: false, disableStudio: true }, drivers: { email } },
  });
  app._storageAdapter = fileStorage(storageFolder(dataDir));
  await initQuietly(app);

  await driver.runScript(await readFile(new URL("platform.sql", import.meta.url), "utf8"));
  await app.ensureSystemSchema();
  await driver.runScript(STORAGE_GRANTS);
  return app;
}

/** The database with its schema, and lite over it. The caller holds the folder's lock. */
export async function openDatabase(options: DatabaseOptions): Promise<OpenDatabase> {
  const { dataDir, databaseUrl, migrations } = options;
  process.env.LITE_TELEMETRY = "0";
  const keys = await loadKeys(dataDir);
  const driver = await (databaseUrl
    ? openPostgres(databaseUrl)
    : openPglite(join(dataDir, "database")));
  try {
    const mail = authMail(driver.connection.kysely);
    const app = await startLite(driver, keys, dataDir, mail);
    await migrate(driver, migrations);
    return { driver, app, keys, mail };
  } catch (error) {
    await driver.connection.close();
    throw error;
  }
}
