import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { checkFunctions, functionNames } from "../../cli/doctor/function-checks.ts";
import { programOf } from "../../cli/programs.ts";
import manifest from "../../package.json" with { type: "json" };
import importMap from "../../supabase/functions/deno.json" with { type: "json" };
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";
import { newVerifiedSupporter } from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";
import { openProject } from "../support/project.ts";
import { startResend } from "../support/resend.ts";
import { startSmtp } from "../support/smtp.ts";

const DENO = programOf("deno", "deno");
// The packages come from node_modules, so Deno downloads nothing.
const OFFLINE = [
  "--config=supabase/functions/deno.json",
  "--node-modules-dir=manual",
  "--no-remote",
];

const optionsWith = (settings) => ({
  cwd: PROJECT_ROOT,
  env: { DENO_DIR: scratchFolder(), DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1", ...settings },
});

/** With the settings that Supabase gives a function. */
async function startOnDeno(project, settings) {
  const { publishable, secret } = project.backend.keys;
  const program = [
    "run",
    ...OFFLINE,
    "--allow-env",
    "--allow-read",
    "--allow-sys",
    "--allow-net=127.0.0.1",
  ];
  const child = spawn(
    process.execPath,
    [DENO, ...program, "tests/hosted/deno-host.ts", ...(await functionNames())],
    {
      detached: true,
      ...optionsWith({
        SUPABASE_URL: project.url,
        SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: publishable }),
        SUPABASE_SECRET_KEYS: JSON.stringify({ default: secret }),
        ...settings,
      }),
    },
  );
  const failure = child.stderr.toArray().then((text) => Promise.reject(new Error(text.join(""))));
  const [line] = await Promise.race([once(child.stdout, "data"), failure]);
  // Its group, since the package's script starts the real program.
  onTestFinished(() => void process.kill(-child.pid));

  const url = String(line).trim();
  const post = (name, body, headers) =>
    fetch(`${url}/functions/v1/${name}`, { method: "POST", headers, body: JSON.stringify(body) });
  return { url, post, dispatch: () => post("dispatch-messages", {}, { apikey: secret }) };
}

test("the functions get the versions that the rest of the project has", () => {
  const packages = Object.entries(importMap.imports).filter(([, from]) => from.startsWith("npm:"));
  expect(packages).toEqual(
    packages.map(([name]) => [name, `npm:${name}@${manifest.dependencies[name]}`]),
  );
});

test("every function passes Deno's type check", async () => {
  const entries = (await functionNames()).map((name) => `supabase/functions/${name}/index.ts`);
  const checking = promisify(execFile)(
    process.execPath,
    [DENO, "check", ...OFFLINE, ...entries],
    optionsWith({}),
  );
  await expect(checking).resolves.toMatchObject({ stderr: expect.stringContaining("Check") });
});

test("on Deno every function starts, and an invitation goes through Resend and bounces", async (context) => {
  const project = await openProject(context);
  const resend = await startResend();
  const { url, post, dispatch } = await startOnDeno(project, resend.settings);
  expect(await checkFunctions({ url, fetch })).toMatchObject([{ verdict: "ok" }]);

  const apikey = project.backend.keys.publishable;
  const lead = { firstName: "Pat", lastName: "Lee", email: newAddress(), source: "join_campaign" };
  expect(await (await post("capture-lead", lead, { apikey })).json()).toHaveProperty("leadId");

  const person = await newVerifiedSupporter(project);
  const invitation = {
    issueId: "energy",
    contacts: [{ name: "Pat", email: lead.email }],
    message: "Come",
  };
  const invite = (token) =>
    post("send-issue-invites", invitation, { apikey, authorization: `Bearer ${token}` });
  expect((await invite(apikey)).status).toBe(401);
  expect((await invite(person.token)).status).toBe(200);
  await dispatch();
  expect(resend.sent.flatMap(({ to }) => to)).toContain(lead.email);

  const { path, ...report } = resend.report("email.bounced", lead.email, {
    bounce: { type: "Permanent" },
  });
  expect((await fetch(url + path, { method: "POST", ...report })).ok).toBe(true);
  expect(await person.storedContacts()).toMatchObject([{ invitation_problem: "bounced" }]);
});

test("on Deno a code goes by SMTP", async (context) => {
  const project = await openProject(context);
  const smtp = await startSmtp();
  const { dispatch } = await startOnDeno(project, smtp.settings());
  const { credentials } = await newVerifiedSupporter(project);
  await dispatch();
  expect(smtp.received).toMatchObject([
    { to: [credentials.email], email: { text: expect.stringMatching(/\d{6}/) } },
  ]);
});
