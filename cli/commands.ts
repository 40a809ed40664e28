import { setFlagsFromString } from "node:v8";
import { campaign } from "#campaign/campaign.ts";
import { SetupError } from "#operations/setup-error.ts";
import { parseMapping, type SourceNote } from "./geo/read/source-note.ts";
import type { Values } from "./options.ts";
import { isWebAddress, type Settings } from "./settings.ts";

type Command = {
  name: string;
  /** As the help shows them: one in brackets may be left out. */
  operands: string[];
  options: (keyof Values)[];
  help: string;
  /** It never works on a Supabase project. */
  isAlwaysLocal?: true;
  /** Imports its own code, so that no command waits for another's. */
  run(settings: Settings, values: Values, operands: string[]): Promise<void>;
};

function serving(hotReload: boolean): Command["run"] {
  return async (settings, values) => {
    const { start } = await import("./start.ts");
    await start(settings, { demo: !values["no-demo"], hotReload });
  };
}

function sourceNote({ source, vintage, map }: Values): SourceNote {
  return { source, vintage, map: map && parseMapping(map) };
}

export const COMMANDS: Command[] = [
  {
    name: "start",
    operands: [],
    options: ["no-demo"],
    help: "Build the app, and serve it with the embedded backend on 127.0.0.1",
    isAlwaysLocal: true,
    run: serving(false),
  },
  {
    name: "dev",
    operands: [],
    options: ["no-demo"],
    help: "The same, with hot reload",
    isAlwaysLocal: true,
    run: serving(true),
  },
  {
    name: "build",
    operands: ["[DIR]"],
    options: [],
    help: "Write the site for a Supabase project into DIR (site), for any static host",
    async run(settings, _values, [folder = "site"]) {
      const { buildStaticSite } = await import("./static-site.ts");
      await buildStaticSite(settings, folder);
    },
  },
  {
    name: "geo fetch",
    operands: ["[DIR]"],
    options: ["url", "layer", "map", "source", "vintage"],
    help: "Download precincts, roads, towns, ZIP areas and districts into DIR (geo)",
    isAlwaysLocal: true,
    async run(settings, values, [folder = "geo"]) {
      const url = values.url ?? settings.precinctsUrl ?? campaign.precinctLayer.url;
      if (!isWebAddress(url)) throw new SetupError("--url must start with https:// or http://.");
      const { CENSUS_URL } = await import("./geo/census-files.ts");
      const { geoFetch } = await import("./geo/fetch-command.ts");
      await geoFetch({
        folder,
        precinctsUrl: url,
        censusUrl: settings.censusFilesUrl ?? CENSUS_URL,
        note: sourceNote(values),
        layers: values.layer,
      });
    },
  },
  {
    name: "geo load",
    operands: ["DIR"],
    options: ["map", "source", "vintage"],
    help: "Make the map from the files in DIR, with the server running or not",
    async run(settings, values, [folder]) {
      const { geoLoad } = await import("./geo/load-command.ts");
      await geoLoad(settings, folder as string, sourceNote(values));
    },
  },
  {
    name: "contacts check",
    operands: ["FILE"],
    options: [],
    help: "Print as JSON whom an import would read from FILE, and its problems",
    isAlwaysLocal: true,
    async run(_settings, _values, [file]) {
      const { contactsCheck } = await import("./contacts-check.ts");
      await contactsCheck(file as string);
    },
  },
  {
    name: "people match",
    operands: ["FILE"],
    options: [],
    help: "Print as JSON the best voter for each row of a contact file, and store nothing",
    async run(settings, _values, [file]) {
      const { peopleMatch } = await import("./people-match.ts");
      await peopleMatch(settings, file as string);
    },
  },
  {
    name: "people import",
    operands: ["FILE"],
    options: [
      "preview",
      "column",
      "keep",
      "tag",
      "reverse-support",
      "consent-source",
      "consent-wording",
      "consent-to",
      "consent-column",
      "report",
    ],
    help: "Import the people in FILE for the campaign. Run it again to resume",
    async run(settings, values, [file]) {
      const { peopleImport } = await import("./people/import-commands.ts");
      await peopleImport(settings, file as string, values);
    },
  },
  {
    name: "people undo",
    operands: ["ID"],
    options: ["opt-outs"],
    help: "Take back an import of people, by the id that it was given",
    async run(settings, values, [id]) {
      const { peopleUndo } = await import("./people/import-commands.ts");
      await peopleUndo(settings, id as string, values["opt-outs"] ?? false);
    },
  },
  {
    name: "voters import",
    operands: ["FILE"],
    options: ["preview", "column", "keep", "forget", "town", "report"],
    help: "Add or update the voters in FILE. Run it again to resume",
    async run(settings, values, [file]) {
      // Where memory is plentiful, V8 lets old batches pile up to four times what is in use.
      setFlagsFromString("--heap-growing-percent=30");
      const { votersImport } = await import("./voters/import-command.ts");
      await votersImport(settings, file as string, values);
    },
  },
  {
    name: "voters remove",
    operands: [],
    options: ["county", "cancelled", "files", "yes"],
    help: "Count the voters who are cancelled or missing from the newest list, and ask to remove them",
    async run(settings, values) {
      const { votersRemove } = await import("./voters/leaving-commands.ts");
      await votersRemove(settings, values);
    },
  },
  {
    name: "voters bring-back",
    operands: ["NUMBER"],
    options: [],
    help: "Take back a removal, by the number that it was given",
    async run(settings, _values, [number]) {
      const { votersBringBack } = await import("./voters/leaving-commands.ts");
      await votersBringBack(settings, number as string);
    },
  },
  {
    name: "voters tag",
    operands: ["FILE", "TAG"],
    options: ["report"],
    help: "Tag the voters whose ids are in FILE",
    async run(settings, { report }, [file, tag]) {
      const { votersTag } = await import("./voters/mark-commands.ts");
      await votersTag(settings, file as string, tag as string, report);
    },
  },
  {
    name: "voters voted",
    operands: ["FILE"],
    options: ["preview", "election", "report"],
    help: "Store the ballots in an absentee file. Bare ids have voted",
    async run(settings, values, [file]) {
      const { votersVoted } = await import("./voters/ballot-commands.ts");
      await votersVoted(settings, file as string, values);
    },
  },
  {
    name: "voters election",
    operands: ["[DAY]"],
    options: [],
    help: "Show the current election, or move to the one on DAY",
    async run(settings, _values, [day]) {
      const { votersElection } = await import("./voters/ballot-commands.ts");
      await votersElection(settings, day);
    },
  },
  {
    name: "voters undo",
    operands: ["NUMBER"],
    options: [],
    help: "Take back a file of ids or ballots, by the number that it was given",
    async run(settings, _values, [number]) {
      const { votersUndo } = await import("./voters/mark-commands.ts");
      await votersUndo(settings, number as string);
    },
  },
  {
    name: "voters export",
    operands: ["FILE"],
    options: ["list"],
    help: "Write all current voters to FILE, as CSV",
    async run(settings, { list }, [file]) {
      // As for an import: old pages would pile up.
      setFlagsFromString("--heap-growing-percent=30");
      const { votersExport } = await import("./voters/export-command.ts");
      await votersExport(settings, file as string, list);
    },
  },
  {
    name: "results export",
    operands: ["FILE"],
    options: ["again"],
    help: "Write the results since the last export to FILE, for VAN's bulk upload",
    async run(settings, { again }, [file]) {
      const { resultsExport } = await import("./voters/export-command.ts");
      await resultsExport(settings, file as string, again);
    },
  },
  {
    name: "mail pause",
    operands: [],
    options: [],
    help: "Hold supporters' invitations. Codes and the campaign's own mail still go",
    run: async (settings) => (await import("./mail-commands.ts")).mailPause(settings),
  },
  {
    name: "mail resume",
    operands: [],
    options: [],
    help: "Let them go again, and all that a restore or the demo stopped",
    run: async (settings) => (await import("./mail-commands.ts")).mailResume(settings),
  },
  {
    name: "backup",
    operands: ["FILE"],
    options: [],
    help: "Save the database, photos and maps as one zip, with the server running or not",
    async run(settings, _values, [file]) {
      const { backup } = await import("./backup/backup-command.ts");
      await backup(settings, file as string);
    },
  },
  {
    name: "restore",
    operands: ["FILE"],
    options: [],
    help: "Go back to that backup, with an embedded server stopped. What it replaces is kept",
    async run(settings, _values, [file]) {
      const { restoreFile } = await import("./backup/restore-command.ts");
      await restoreFile(settings, file as string);
    },
  },
  {
    name: "before-restore",
    operands: ["FILE"],
    options: [],
    help: "Before a restore by other means: save the present, to carry over from",
    async run(settings, _values, [file]) {
      const { beforeRestore } = await import("./backup/outside-restore.ts");
      await beforeRestore(settings, file as string);
    },
  },
  {
    name: "after-restore",
    operands: ["TIME", "[FILE]"],
    options: [],
    help: "After one to a backup of TIME: tell the phones, pause mail, and apply that FILE",
    async run(settings, _values, [time, file]) {
      const { afterRestore } = await import("./backup/outside-restore.ts");
      await afterRestore(settings, time as string, file);
    },
  },
  {
    name: "quizzes add",
    operands: [],
    options: [],
    help: "Give a Supabase project the starter quizzes, once",
    async run(settings) {
      const { withCampaign } = await import("./with-campaign.ts");
      await withCampaign(settings, (await import("./contents.ts")).addStarterQuizzes);
      console.log("The starter quizzes have been added.");
    },
  },
  {
    name: "demo seed",
    operands: [],
    options: [],
    help: "Fill an empty campaign for training, with random passwords and mail off",
    run: async (settings) => (await import("./demo-seed.ts")).demoSeed(settings),
  },
  {
    name: "doctor",
    operands: [],
    options: [],
    help: "Check a deployment, and say what to fix",
    run: async (settings) => (await import("./doctor/doctor-command.ts")).doctor(settings),
  },
  {
    name: "staff invite",
    operands: [],
    options: [],
    help: "Print a link that makes one staff member, with the server running or not",
    async run(settings) {
      const { staffInvite } = await import("./staff-invite.ts");
      await staffInvite(settings);
    },
  },
  {
    name: "staff code",
    operands: ["EMAIL"],
    options: [],
    help: "Print the sign-in code of a staff member or organizer whom no e-mail reaches",
    async run(settings, _values, [address]) {
      const { staffCode } = await import("./staff-code.ts");
      await staffCode(settings, address as string);
    },
  },
];
