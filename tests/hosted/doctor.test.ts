import { expect, onTestFinished, test } from "vitest";
import { campaign } from "#campaign/campaign.ts";
import { addStarterQuizzes } from "../../cli/contents.ts";
import { demoSeed } from "../../cli/demo-seed.ts";
import { doctor, examine } from "../../cli/doctor/doctor-command.ts";
import { readSettings } from "../../cli/settings.ts";
import { securityHeaders } from "../../cli/site-headers.ts";
import { freePort } from "../support/free-port.ts";
import { load, wardsFolder } from "../support/geo-folders.ts";
import { newStaffMember, serviceClient } from "../support/people.ts";
import { printedBy } from "../support/printed.ts";
import { openProject } from "../support/project.ts";

// No request leaves this process: those for the project, its site and Supabase are all handed over.
const PROJECT = "https://abcdefgh.supabase.co";
const SITE = "https://campaign.example";

const MAIL = {
  PORCHLIGHT_SITE_URL: SITE,
  RESEND_API_KEY: "re_1",
  RESEND_WEBHOOK_SECRET: "whsec_AAAA",
  RESEND_BASE_URL: "http://127.0.0.1:9",
};

const AUTH = {
  rate_limit_otp: 300,
  rate_limit_token_refresh: 600,
  rate_limit_verify: 30,
  rate_limit_email_sent: 100,
  hook_send_email_enabled: true,
  mailer_otp_length: 10,
  security_update_password_require_reauthentication: true,
};

/** `problems(replies)` examines it with some addresses answering otherwise. */
async function openSoundProject(context, mail = MAIL) {
  const project = await openProject(context, { mail: readSettings(mail).mail });
  await load(project, wardsFolder("A"));
  await addStarterQuizzes(await serviceClient(project));
  await newStaffMember(project);
  await project.query("insert into cron.job_run_details values ('succeeded', now())");
  await project.query(
    `update vault.decrypted_secrets set decrypted_secret = '${PROJECT}/' where name = 'project_url'`,
  );
  campaign.isSample = false;
  onTestFinished(() => void Object.assign(campaign, { isSample: true }));

  const { publishable, secret } = project.backend.keys;
  const usual = {
    "https://api.supabase.com/v1/projects/abcdefgh/config/auth": () => Response.json(AUTH),
    [`${SITE}/config.json`]: () =>
      Response.json({ supabaseUrl: PROJECT, supabaseKey: publishable }),
    [`${SITE}/capture`]: () =>
      new Response('<div id="root">', { headers: securityHeaders(PROJECT) }),
    [`${SITE}/sw.js`]: () => new Response(""),
  };
  async function problems(replies = {}, changes = {}) {
    const fetch = async (url, init) => {
      const [, reply] =
        Object.entries({ ...replies, ...usual, ...replies }).find(([end]) =>
          String(url).endsWith(end),
        ) ?? [];
      return reply?.() ?? project.backend.fetch(new Request(url, init));
    };
    const deployment = {
      url: PROJECT,
      secretKey: secret,
      publishableKey: publishable,
      siteUrl: SITE,
      accessToken: "sbp_1",
      isHosted: true,
    };
    const diagnosis = await examine({ ...deployment, fetch, fetchOutside: fetch, ...changes });
    return diagnosis.flatMap(({ verdict, topic, text }) =>
      verdict === "ok" ? [] : `${topic}: ${text}`,
    );
  }
  return { ...project, problems };
}

const answering = (status) => () => new Response(null, { status });

test("a sound project has nothing to fix, and each fault outside its database is named alone", async (context) => {
  const { problems, query } = await openSoundProject(context);
  expect(await problems()).toEqual([]);
  // The real setting belongs to the whole server, which other tests share.
  const [{ report }] = await query("select public.get_deployment_report() as report");

  for (const [replies, changes, expected] of [
    [
      { "/get_deployment_report": () => Response.json({ ...report, checks_sessions: false }) },
      {},
      /^Sessions: .*alter role authenticator/,
    ],
    [{ "/unsubscribe": answering(404) }, {}, /^Functions: Not deployed: unsubscribe\./],
    [{ "/place-doors": answering(401) }, {}, /^Functions: .*Verify JWT on: place-doors/],
    [{ "/place-doors": answering(503) }, {}, /^Functions: Failing to start/],
    [{ "/maps?select=id": answering(401) }, {}, /^Keys: SUPABASE_PUBLISHABLE_KEY gets 401/],
    [
      { "/v1/settings": () => Response.json({ mailer_autoconfirm: false, disable_signup: false }) },
      {},
      /^Sign-up: .*confirmation is on/,
    ],
    [
      { "/config/auth": () => Response.json({ ...AUTH, rate_limit_otp: 30 }) },
      {},
      /^Auth limits: .*sign-ins is 30/,
    ],
    [
      { "/config/auth": () => Response.json({ ...AUTH, hook_send_email_enabled: false }) },
      {},
      /hook is off/,
    ],
    [{ "/config/auth": () => Response.json({ ...AUTH, mailer_otp_length: 6 }) }, {}, /ten digits/],
    [
      {
        "/config/auth": () =>
          Response.json({ ...AUTH, security_update_password_require_reauthentication: false }),
      },
      {},
      /can change its password/,
    ],
    [{ "/config/auth": answering(401) }, {}, /^Auth limits: Supabase answered 401/],
    [{}, { accessToken: undefined }, /^Auth limits: Set SUPABASE_ACCESS_TOKEN/],
    [{ "/config.json": answering(404) }, {}, /^Site: \/config.json does not name this project/],
    [{ "/capture": () => new Response('<div id="root">') }, {}, /^Site: .*content-security-policy/],
    [
      { "/capture": () => new Response("", { status: 404, headers: securityHeaders() }) },
      {},
      /^Site: .*_redirects/,
    ],
    [
      { "/sw.js": () => new Response("", { headers: { "cache-control": "max-age=600" } }) },
      {},
      /sw.js is cached/,
    ],
    [{ "/capture": () => Promise.reject(new TypeError()) }, {}, /^Site: .* does not answer/],
  ]) {
    expect(await problems(replies, changes)).toEqual([expect.stringMatching(expected)]);
  }
  const leak = { "/config.json": () => Response.json({ supabaseKey: "sb_secret_1" }) };
  expect(await problems(leak)).toContainEqual(expect.stringContaining("shows a secret key"));
});

test("each fault in its database is named", async (context) => {
  const { problems, query } = await openSoundProject(context);
  const HISTORY = "supabase_migrations.schema_migrations";
  for (const [fault, expected] of [
    [
      `delete from ${HISTORY} where version = (select min(version) from ${HISTORY})`,
      /lacks 1 migration.*db push/,
    ],
    [`insert into ${HISTORY} values ('2999')`, /has the migration 2999/],
    ["create table public.careless ()", /^RLS: .*public.careless enable row level security/],
    [
      "update cron.job set active = false where jobname = 'place-doors'",
      /Not scheduled: place-doors/,
    ],
    ["delete from cron.job_run_details", /No job has run/],
    [
      "update vault.decrypted_secrets set decrypted_secret = 'old' where name = 'secret_key'",
      /Vault's secret_key/,
    ],
    ["drop schema cron cascade", /pg_cron is off/],
    [
      "update private.messages set created_at = now() - interval '1 hour', reason = 'SMTP 535'",
      /1 code waited.*SMTP 535/,
    ],
    ["update public.profiles set role = 'activist'", /Nobody is on the staff/],
  ]) {
    expect(await problems()).not.toContainEqual(expect.stringMatching(expected));
    await query(fault);
    expect(await problems()).toContainEqual(expect.stringMatching(expected));
  }
});

test.for([
  [{ PORCHLIGHT_SITE_URL: SITE }, /No e-mail is sent/],
  [{ ...MAIL, PORCHLIGHT_SMTP_URL: "smtp://127.0.0.1" }, /blocks port 587/],
  [{ ...MAIL, RESEND_WEBHOOK_SECRET: "" }, /RESEND_WEBHOOK_SECRET/],
  [{ ...MAIL, PORCHLIGHT_SITE_URL: "https://old.example" }, /lead to https:\/\/old.example/],
])("the functions' own mail settings are checked: %$", async ([mail, expected], context) => {
  const { problems } = await openSoundProject(context, mail);
  expect(await problems()).toEqual([expect.stringMatching(expected)]);
});

test("the command finds the demo in a training project, and fails", async (context) => {
  const project = await openProject(context);
  const settings = project.settings({
    PORCHLIGHT_SITE_URL: `http://127.0.0.1:${await freePort()}`,
  });
  await printedBy(() => demoSeed(settings));
  onTestFinished(() => void Object.assign(process, { exitCode: undefined }));

  const printed = await printedBy(() => doctor(settings));
  for (const line of [
    /ok +Schema/,
    /FIX +Mail +Mail is stopped/,
    /FIX +Geography +The precincts are samples/,
    /FIX +HTTPS/,
    /FIX +Content +It has 16 demo accounts/,
    /FIX +Content +It has [\d,]+ sample records/,
    /FIX +Content +The candidate is the sample/,
  ]) {
    expect(printed).toMatch(line);
  }
  expect(process.exitCode).toBe(1);
});
