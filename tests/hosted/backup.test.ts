import { expect, onTestFinished, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { backup } from "../../cli/backup/backup-command.ts";
import { restoreFile } from "../../cli/backup/restore-command.ts";
import { backUp, newPath, photoOf, restoreInPlace, uploadPhoto } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { deleteAccount, names, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { printedBy } from "../support/printed.ts";
import { openProject } from "../support/project.ts";

async function backUpProject(project) {
  const path = newPath();
  await printedBy(() => backup(project.settings(), path));
  return path;
}

const restoreProject = (project, path) => printedBy(() => restoreFile(project.settings(), path));

async function withWork(campaign) {
  const person = await newSupporter(campaign);
  await person.addContact({ contact_name: "Ada" });
  await uploadPhoto(person, "before");
  return person;
}

async function expectWorkIn(campaign, person) {
  expect(await signIn(campaign.server, person.credentials)).toMatchObject({ ok: true });
  expect(names(await campaign.query("table public.supporter_contacts"))).toEqual(["Ada"]);
  expect(await photoOf(person, campaign.backend)).toBe("before");
}

test("a project goes back to its backup, and keeps later accounts, wishes and phones' work", async (context) => {
  const project = await openProject(context);
  const [person, leaver] = [await withWork(project), await newSupporter(project)];
  await uploadPhoto(leaver, "left");
  const path = await backUpProject(project);

  await uploadPhoto(person, "after");
  await person.addContact({ contact_name: "Typed online" });
  await leaver.api.storage.from("member-photos").remove([`${leaver.id}/avatar.jpg`]);
  await deleteAccount(leaver).throwOnError();
  const newcomer = await newSupporter(project);
  const phone = await newPhone(newcomer);
  const readdress = "update auth.users set email = $1 where id = $2";
  await project.query(readdress, [leaver.credentials.email, newcomer.id]);
  await phone.capture("Bo");
  await phone.sync();
  await project.query("select private.opt_out('stop@example.com')");

  expect(await restoreProject(project, path)).toContain("Carried over");
  await expectWorkIn(project, person);
  const accounts = await project.query(
    "select id from auth.users join public.profiles on id = user_id",
  );
  expect(accounts.map(({ id }) => id).sort()).toEqual([person.id, newcomer.id].sort());
  expect(await photoOf(leaver, project.backend)).toBeNull();
  expect(
    await project.query("select where private.has_opted_out('stop@example.com')"),
  ).toHaveLength(1);

  await phone.sync();
  expect(names(await newcomer.storedContacts())).toEqual(["Bo"]);
});

test("a campaign moves from the embedded backend to a project, and back", async (context) => {
  const project = await openProject(context);
  const [first, last] = [await openCampaign(), await openCampaign()];
  onTestFinished(() => Promise.all([first.close(), last.close()]));
  const person = await withWork(first);
  const stranger = await withWork(project);

  expect(await restoreProject(project, await backUp(first))).toContain("Lost, from");
  await expectWorkIn(project, person);
  expect(await project.query("select id from auth.users where instance_id is not null")).toEqual([
    { id: person.id },
  ]);
  expect(await signIn(project.server, stranger.credentials)).toMatchObject({ ok: false });
  expect(await photoOf(stranger, project.backend)).toBeNull();

  await restoreInPlace(last, await backUpProject(project));
  await expectWorkIn(last, person);
});
