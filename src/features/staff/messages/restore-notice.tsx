import { formatDateAndTime } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { OUTBOX, resumeMailAfterRestore, useRestoreNotice } from "./calls.ts";

/** Above every staff page, from a restore until someone resumes the mail. */
export function RestoreNotice() {
  const restore = useRestoreNotice().data?.[0];
  const action = useServerAction(OUTBOX);
  if (!restore) return null;

  return (
    <Notice tone="waiting" className="mb-4 md:mb-5">
      <div className="flex flex-wrap items-center gap-3 py-1">
        <div className="min-w-56 flex-1 space-y-1">
          <p className="font-bold">
            E-mail and texts are paused, with {plural(restore.waiting, "message")} waiting
          </p>
          <p>
            The database was restored to {formatDateAndTime(restore.restored_to)}. Later changes to
            the map, the voter list, articles and who has a role are gone.
          </p>
          <p>
            {restore.is_carried_over
              ? "Volunteers' work, opt-outs, erasures, removals of access and the record of sent messages are kept."
              : `So are turf, public forms, opt-outs, erasures and removals of access, up to ${formatDateAndTime(restore.restored_at)}. ` +
                "Enter those again first. Phones send their own work again. Some waiting messages may have been sent already."}
          </p>
        </div>
        <Button
          className="max-md:grow"
          disabled={action.isPending}
          onClick={() => action.mutate(resumeMailAfterRestore())}
        >
          Resume sending
        </Button>
      </div>
      <WriteError error={action.error?.message ?? null} className="mt-2" />
    </Notice>
  );
}
