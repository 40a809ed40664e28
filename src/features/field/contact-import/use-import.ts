import { useRef, useState } from "react";
import { withLock } from "#browser/locks.ts";
import { chosenOf, type Preview } from "#domain/contacts/import-preview.ts";
import type { Mapping } from "#domain/import/columns.ts";
import { MAX_BYTES, TOO_LARGE } from "#domain/import/limits.ts";
import { discardDraft } from "#store/drafts.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { saveImport } from "./import-writes.ts";
import type { Answer, Source } from "./reading-worker.ts";
import { useReader } from "./use-reader.ts";

export type Origin = { name: string; source: Source };

export type Reviewing = { step: "review"; origin: Origin; preview: Preview };

export type Finished = { step: "done"; importId: string; saved: number; total: number };

type Step =
  | { step: "choose"; failure?: { name: string; cause: string } }
  | { step: "read"; origin: Origin }
  | Reviewing
  | { step: "save"; saved: number; total: number; stop(): void }
  | Finished;

function stepAfter(origin: Origin, answer: Answer): Step {
  if (answer.status === "read") return { step: "review", origin, preview: answer.preview };
  return { step: "choose", failure: { name: origin.name, cause: answer.cause } };
}

/** An import, from choosing a file to its last contact. */
export function useImport() {
  const workspace = useWorkspace();
  const ask = useReader();
  const write = useWrite();
  const [current, setCurrent] = useState<Step>({ step: "choose" });
  const latest = useRef<Step>(current);

  function show(step: Step): void {
    latest.current = step;
    setCurrent(step);
  }

  /** Shows `meanwhile`, and then the answer, unless the person has moved on. */
  async function showAnswer(meanwhile: Step & { origin: Origin }, answer: Promise<Answer>) {
    show(meanwhile);
    const next = stepAfter(meanwhile.origin, await answer);
    if (latest.current === meanwhile) show(next);
  }

  async function save(review: Reviewing, ticked: ReadonlySet<string>, isShared: boolean) {
    const { origin, preview } = review;
    const stopping = new AbortController();
    const progress = { saved: 0, total: chosenOf(preview, ticked).length };
    function onProgress(saved: number): void {
      progress.saved = saved;
      show({ step: "save", ...progress, stop: () => stopping.abort() });
    }
    onProgress(0);

    // Compared again, under a lock: another tab may be importing the same people.
    await withLock(`import ${workspace.db.name}`, async () => {
      const answer = await ask({ mapping: preview.mapping });
      if (answer.status === "unreadable") return show(stepAfter(origin, answer));
      const people = chosenOf(answer.preview, ticked);
      progress.total = people.length;

      const common = { import_id: crypto.randomUUID(), is_shared_with_captain: isShared };
      await write.run(async () => {
        await saveImport(workspace, common, people, { signal: stopping.signal, onProgress });
        const isPasteDone = typeof origin.source === "string" && !stopping.signal.aborted;
        if (isPasteDone) await discardDraft(workspace.db, "pasted");
      });
      show({ step: "done", importId: common.import_id, ...progress });
    });
  }

  return {
    current,
    saveError: write.error,
    save,
    startOver: () => show({ step: "choose" }),

    open(origin: Origin): void {
      const { source } = origin;
      if (source instanceof Blob && source.size > MAX_BYTES) {
        show(stepAfter(origin, { status: "unreadable", cause: TOO_LARGE }));
      } else {
        void showAnswer({ step: "read", origin }, ask({ source }));
      }
    },

    changeColumns(review: Reviewing, mapping: Mapping): void {
      void showAnswer({ ...review, preview: { ...review.preview, mapping } }, ask({ mapping }));
    },
  };
}
