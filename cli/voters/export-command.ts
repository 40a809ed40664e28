import { type Ask, parsed } from "#backend/calls.ts";
import { peopleFile } from "#backend/list-export.ts";
import { getVanExports, makeVanExport, vanFile } from "#backend/van-export.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import { VAN_HEADERS, type VanExport } from "#domain/doors/van-file.ts";
import { fold, tidyLine } from "#domain/formats/text.ts";
import type { Filter } from "#domain/lists/filter.ts";
import { LEADING_HEADERS } from "#domain/lists/people-columns.ts";
import { listLabel, type SavedList, savedListSchema } from "#domain/lists/saved-list.ts";
import { SetupError } from "#operations/setup-error.ts";
import { requireCampaign } from "../running-server.ts";
import type { Settings } from "../settings.ts";
import { withList } from "./list-access.ts";
import { saveExport } from "./save-export.ts";

/** A mistyped folder would be made, and give a file of nobody. */
function withExistingList(settings: Settings, work: (ask: Ask) => Promise<void>): Promise<void> {
  if (!settings.project && !settings.databaseUrl) requireCampaign(settings);
  return withList(settings, work);
}

async function listCalled(ask: Ask, name: string): Promise<SavedList> {
  const lists = await ask(parsed(savedListSchema.array(), (client) => client.rpc("get_lists")));
  const found =
    lists.find((list) => listLabel(list) === name) ??
    lists.find((list) => fold(listLabel(list)) === fold(tidyLine(name)));
  if (found) return found;
  const names = lists.map((list) => `\n  ${listLabel(list)}`).join("");
  const choices = names ? `The lists are:${names}` : "Save one at /admin/lists.";
  throw new SetupError(`There is no list called “${name}”. ${choices}`);
}

export function votersExport(settings: Settings, path: string, listName?: string): Promise<void> {
  return withExistingList(settings, async (ask) => {
    const list = listName === undefined ? undefined : await listCalled(ask, listName);
    const filter: Filter = list ? { in_list: list.id } : { all: [] };
    const id = crypto.randomUUID();
    const request = { id, filter, name: list?.name, homeState: mapSettings.state };
    await saveExport(ask, path, LEADING_HEADERS, () => peopleFile(ask, request, "voters"));
  });
}

async function pastExport(ask: Ask, number: string): Promise<VanExport> {
  const past = await ask(getVanExports);
  const found = past.find((made) => String(made.number) === number);
  if (found) return found;
  const choices = past[0] ? `The latest is ${past[0].number}.` : "None has been made yet.";
  throw new SetupError(`There is no export “${number}”. ${choices}`);
}

export function resultsExport(settings: Settings, path: string, again?: string): Promise<void> {
  return withExistingList(settings, async (ask) => {
    let made = again === undefined ? undefined : await pastExport(ask, again);
    await saveExport(ask, path, VAN_HEADERS, async () => {
      made ??= await makeVanExport(ask);
      return vanFile(made);
    });
    console.log(
      made?.number
        ? `To write it again: porchlight results export FILE --again ${made.number}`
        : "No result is new since the last export.",
    );
  });
}
