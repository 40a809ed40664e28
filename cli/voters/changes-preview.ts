import type { Ask } from "#backend/calls.ts";
import { type OpenedList, previewList } from "#backend/voter-import.ts";
import { formatCount } from "#domain/formats/text.ts";
import { CHANGES, changeLines, changeNotes } from "#domain/voters/list-changes.ts";
import { printProgress } from "../geo/progress.ts";

export async function printChanges(ask: Ask, list: OpenedList): Promise<void> {
  const progress = printProgress();
  const changes = await previewList(ask, list, {
    onProgress: (_soFar, part) => progress(`Comparing ${list.file.name} with the list`, part),
  });
  console.log("What will change:");
  for (const { kind, count, examples } of changeLines(changes)) {
    const some = examples.length > 0 ? `, such as ${examples.join("; ")}` : "";
    console.log(`  ${CHANGES[kind]}: ${formatCount(count)}${some}`);
  }
  for (const note of changeNotes(changes)) console.log(note);
}
