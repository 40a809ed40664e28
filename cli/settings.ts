import { resolve } from "node:path";
import { z } from "zod";
import { SetupError } from "#local/setup-error.ts";

export type Settings = {
  port: number;
  dataDir: string;
  geoDir: string | undefined;
  databaseUrl: string | undefined;
};

const PORT_RULE = "must be a whole number from 0 to 65535";

const environmentSchema = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/, PORT_RULE)
    .transform(Number)
    .pipe(z.number().max(65535, PORT_RULE))
    .default(4300),
  PORCHLIGHT_DATA_DIR: z.string().default(".porchlight"),
  PORCHLIGHT_GEO_DIR: z.string().optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must look like postgres://user@host/database" })
    .optional(),
});

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== "");
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new SetupError(problems.join("\n"));
  }
  return {
    port: data.PORT,
    dataDir: resolve(data.PORCHLIGHT_DATA_DIR),
    geoDir: data.PORCHLIGHT_GEO_DIR && resolve(data.PORCHLIGHT_GEO_DIR),
    databaseUrl: data.DATABASE_URL,
  };
}
