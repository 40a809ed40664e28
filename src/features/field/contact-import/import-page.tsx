import { useEffect, useRef } from "react";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { BackLink } from "#widgets/content/back-link.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useSyncSummary } from "#workspace/workspace.ts";
import { FileCard } from "./file-card.tsx";
import { OutcomeCard } from "./outcome-card.tsx";
import { PastImportsCard } from "./past-imports-card.tsx";
import { PasteCard } from "./paste-card.tsx";
import { Review } from "./review.tsx";
import { useImport } from "./use-import.ts";

function CurrentStep({ importing }: { importing: ReturnType<typeof useImport> }) {
  const { current, open, changeColumns, save, saveError, startOver } = importing;
  switch (current.step) {
    case "choose":
      return (
        <>
          <p className="text-muted">
            Your list is read on this device, with or without a signal. Only the people you tick
            leave it.
          </p>
          <WriteError
            title={`Could not read “${current.failure?.name}”`}
            error={current.failure?.cause ?? null}
          />
          <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
            <FileCard onOpen={open} />
            <PasteCard onOpen={open} />
          </div>
          <PastImportsCard />
        </>
      );
    case "read":
      return (
        <Card className="grid grid-cols-1 justify-items-center">
          <Loading label={`Reading “${current.origin.name}”…`} />
          <Button onClick={startOver}>Cancel</Button>
        </Card>
      );
    case "review":
      return (
        <Review
          review={current}
          onColumns={(mapping) => changeColumns(current, mapping)}
          onSave={(ticked, isShared) => save(current, ticked, isShared)}
          onCancel={startOver}
        />
      );
    case "save":
      return (
        <Card title="Saving on this device" className="grid grid-cols-1 justify-items-start gap-2">
          <ProgressBar
            label="Contacts saved"
            percent={(100 * current.saved) / (current.total || 1)}
          />
          <p>
            {formatCount(current.saved)} of {formatCount(current.total)}. Keep the app open.
          </p>
          <Button onClick={current.stop}>Stop</Button>
        </Card>
      );
    case "done":
      return (
        <>
          <WriteError title="The import stopped" error={saveError} />
          <OutcomeCard outcome={current} onStartOver={startOver} />
        </>
      );
  }
}

export function ImportPage() {
  const importing = useImport();
  const hasNeverSynced = useSyncSummary()?.lastSyncedAt === null;
  const { step } = importing.current;
  const page = useRef<HTMLElement>(null);

  // Each step takes away the button that led to it, and the focus with it.
  useEffect(() => {
    scrollTo(0, 0);
    if (step !== "choose") page.current?.focus({ preventScroll: true });
  }, [step]);

  return (
    <section
      ref={page}
      tabIndex={-1}
      aria-label="Import contacts"
      className="grid grid-cols-1 gap-3 outline-none"
    >
      <p className="pt-1 font-bold text-action">
        <BackLink to="/dashboard/contacts">Back to contacts</BackLink>
      </p>
      <PageHeading title="Import contacts" />
      {hasNeverSynced && (
        <Notice tone="waiting">
          Your contacts have not reached this device yet, so people you already have will look new.
        </Notice>
      )}
      <CurrentStep importing={importing} />
    </section>
  );
}
