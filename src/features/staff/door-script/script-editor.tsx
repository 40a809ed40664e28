import { useRef, useState } from "react";
import { checkScript } from "#domain/doors/script-form.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { TextArea } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { SCRIPTS, saveScript } from "./calls.ts";
import { QuestionFields } from "./question-fields.tsx";
import type { ScriptDraft } from "./use-script-draft.ts";

export function ScriptEditor({ draft }: { draft: ScriptDraft }) {
  const { form, change, overtakenBy } = draft;
  const { errors, submit } = useCheckedForm(checkScript(form));
  const fields = useRef<HTMLFieldSetElement>(null);
  const [isDiscarding, setIsDiscarding] = useState(false);
  const action = useServerAction(SCRIPTS);
  const toast = useToast();

  function save() {
    const content = fields.current && submit(fields.current);
    if (!content) return;
    action.mutate(saveScript(content, form.seen), {
      onSuccess(version) {
        toast({ title: `Saved as version ${version}`, description: "Phones get it as they sync." });
        draft.discard();
      },
    });
  }

  function settle(isMineKept: boolean) {
    if (isMineKept) change({ seen: overtakenBy?.version });
    else draft.discard();
    setIsDiscarding(false);
    action.reset();
  }

  return (
    <fieldset ref={fields} disabled={action.isPending} className="grid min-w-0 grid-cols-1 gap-4">
      <TextArea
        label="Opening"
        placeholder="What a volunteer says as the door opens"
        rows={4}
        value={form.opening}
        error={errors.opening}
        onChange={(opening) => change({ opening })}
      />
      <QuestionFields
        questions={form.questions}
        errors={errors}
        onChange={(questions) => change({ questions })}
      />
      {overtakenBy ? (
        <OvertakenNotice onSettle={settle}>
          <strong>
            {overtakenBy.writer ?? "Someone"} has saved version {overtakenBy.version} since you
            began.
          </strong>{" "}
          Read it under Versions. Keep yours to save it as the next.
        </OvertakenNotice>
      ) : (
        <WriteError title="Failed to save the script" error={action.error?.message ?? null} />
      )}
      <div className="flex flex-wrap items-center justify-end gap-2 border-line border-t pt-4 max-md:*:grow">
        {draft.isChanged && (
          <>
            <p className="w-full text-muted">Not saved yet. Your draft is kept on this device.</p>
            <Button onClick={() => setIsDiscarding(true)}>Discard Changes</Button>
          </>
        )}
        <Button variant="primary" disabled={!draft.isChanged || !!overtakenBy} onClick={save}>
          Save and Publish
        </Button>
      </div>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard your changes?"
          description="The script stays as it was last saved."
          confirm="Discard"
          onConfirm={() => settle(false)}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </fieldset>
  );
}
