import { z } from "zod";
import { SetupError } from "#operations/setup-error.ts";

const API_KEYS = "It is under Project Settings, API Keys.";

/** `rule` completes "NAME must …", and `where` says where to get it. */
const PROJECT_SETTINGS = {
  SUPABASE_URL: {
    schema: z
      .url({ protocol: /^https?$/ })
      .regex(/^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/)
      .transform((url) => new URL(url).origin),
    rule: "look like https://PROJECT.supabase.co",
    where: "It is under Connect, in the project's dashboard.",
  },
  SUPABASE_PUBLISHABLE_KEY: {
    schema: z.string().regex(/^sb_publishable_[\w-]+$/),
    rule: "start with sb_publishable_",
    where: API_KEYS,
  },
  SUPABASE_SECRET_KEY: {
    schema: z.string().regex(/^sb_secret_[\w-]+$/),
    rule: "start with sb_secret_",
    where: API_KEYS,
  },
  SUPABASE_DB_URL: {
    schema: z.url({ protocol: /^postgres(ql)?$/ }),
    rule: "look like postgres://user:password@host:5432/postgres",
    where: "It is the session pooler's, under Connect.",
  },
  SUPABASE_ACCESS_TOKEN: {
    schema: z.string().regex(/^sbp_\w+$/),
    rule: "start with sbp_",
    where: "Make one at supabase.com/dashboard/account/tokens.",
  },
};

type Name = keyof typeof PROJECT_SETTINGS;

export const PROJECT_SETTING_NAMES = Object.keys(PROJECT_SETTINGS) as Name[];

/** Unchecked until one is needed, so that another project's settings cannot stop `start`. */
export type Project = Partial<Record<Name, string>>;

/** Undefined when the commands are to work on the embedded backend. */
export function readProject(environment: NodeJS.ProcessEnv): Project | undefined {
  const given = PROJECT_SETTING_NAMES.filter((name) => environment[name]);
  // The Supabase CLI's own token may be set for other work.
  if (given.every((name) => name === "SUPABASE_ACCESS_TOKEN")) return undefined;
  return Object.fromEntries(given.map((name) => [name, environment[name]]));
}

export function projectSetting(project: Project | undefined, name: Name): string {
  const { schema, rule, where } = PROJECT_SETTINGS[name];
  const { data } = schema.safeParse(project?.[name]);
  if (data) return data;
  throw new SetupError(`${name} must ${project?.[name] ? rule : "be set"}. ${where}`);
}
