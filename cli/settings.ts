import { resolve } from "node:path";
import { z } from "zod";
import { SetupError } from "#operations/setup-error.ts";
import {
  type FunctionSettings,
  functionEnvironmentSchema,
  toFunctionSettings,
} from "../supabase/functions/_shared/settings.ts";
import { PROJECT_SETTING_NAMES, type Project, readProject } from "./hosted/project.ts";

export type Settings = FunctionSettings & {
  port: number;
  dataDir: string;
  geoDir: string | undefined;
  precinctsUrl: string | undefined;
  censusFilesUrl: string | undefined;
  databaseUrl: string | undefined;
  project: Project | undefined;
};

const PORT_RULE = "must be a whole number from 0 to 65535";

export function isWebAddress(text: string): boolean {
  return z.url({ protocol: /^https?$/ }).safeParse(text).success;
}

const webAddressSchema = z.string().refine(isWebAddress, "must start with https:// or http://");

const environmentSchema = functionEnvironmentSchema.extend({
  PORT: z
    .string()
    .regex(/^\d+$/, PORT_RULE)
    .transform(Number)
    .pipe(z.number().max(65535, PORT_RULE))
    .default(4300),
  PORCHLIGHT_DATA_DIR: z.string().default(".porchlight"),
  PORCHLIGHT_GEO_DIR: z.string().optional(),
  PORCHLIGHT_PRECINCTS_URL: webAddressSchema.optional(),
  PORCHLIGHT_CENSUS_FILES_URL: webAddressSchema.optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must look like postgres://user@host/database" })
    .optional(),
});

export const SETTING_NAMES = [...Object.keys(environmentSchema.shape), ...PROJECT_SETTING_NAMES];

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
    precinctsUrl: data.PORCHLIGHT_PRECINCTS_URL,
    censusFilesUrl: data.PORCHLIGHT_CENSUS_FILES_URL,
    databaseUrl: data.DATABASE_URL,
    project: readProject(environment),
    ...toFunctionSettings(data),
  };
}
