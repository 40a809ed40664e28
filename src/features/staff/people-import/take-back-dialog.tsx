import { useState } from "react";
import { takeBackPeople } from "#backend/people-import.ts";
import { plural } from "#domain/formats/text.ts";
import { describeTakenBack, type PeopleImport, storedIn } from "#domain/people/import/outcome.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useImportWork } from "./calls.ts";

const WHAT_GOES =
  "Its rows go, with their links, columns, tag, support and yeses, and any mark of Deceased, " +
  "Do not knock or Do not send mail. What staff and volunteers have added since stays.";

const ONLY_A_MISTAKE =
  "Only if they were imported by mistake. Whoever also said no in another way stays opted out.";

type TakeBackDialogProps = { source: PeopleImport; onDone(words: string): void; onClose(): void };

export function TakeBackDialog({ source, onDone, onClose }: TakeBackDialogProps) {
  const { id, file_name, opt_outs } = source;
  const hasOnlyOptOuts = source.is_taken_back && storedIn(source) === 0;
  const [withdraws, setWithdraws] = useState(hasOnlyOptOuts);
  const work = useImportWork(async (ask, isMistake: boolean) =>
    describeTakenBack(await takeBackPeople(ask, id, isMistake), isMistake ? 0 : opt_outs),
  );
  const optOuts = plural(opt_outs, "opt-out");
  const confirm = hasOnlyOptOuts ? "Withdraw" : "Take back";

  return (
    <Dialog
      title={hasOnlyOptOuts ? `Withdraw ${optOuts} from ${file_name}?` : `Take back ${file_name}?`}
      description={hasOnlyOptOuts ? ONLY_A_MISTAKE : WHAT_GOES}
      onClose={() => work.isPending || onClose()}
      actions={
        <>
          <WriteError title="Not finished" error={work.error?.message ?? null} className="w-full" />
          <Button disabled={work.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="danger"
            disabled={work.isPending}
            onClick={() => work.mutate(withdraws, { onSuccess: onDone })}
          >
            {work.isPending ? "Working…" : confirm}
          </Button>
        </>
      }
    >
      {!hasOnlyOptOuts && opt_outs > 0 && (
        <Checkbox
          label={`Withdraw its ${optOuts} too`}
          description={`Opt-outs stay unless you check this. ${ONLY_A_MISTAKE}`}
          checked={withdraws}
          onChange={setWithdraws}
        />
      )}
    </Dialog>
  );
}
