import type { SavedList } from "#domain/lists/saved-list.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { freezeList, type Step, tagList } from "./calls.ts";
import { StepsProgress } from "./steps-progress.tsx";
import { useSteps } from "./use-steps.ts";

type Unfinished = { words: string; rest: Step; done: string };

function unfinishedOn(list: SavedList): Unfinished[] {
  const taggings = list.taggings.map((tagging) => ({
    words: tagging.is_removing
      ? `Removing the tag “${tagging.tag}” is not finished, so some of these people may still have it.`
      : `Adding the tag “${tagging.tag}” is not finished, so some of these people may lack it.`,
    rest: tagList({ list_id: list.id, ...tagging }),
    done: `Finished ${tagging.is_removing ? "removing" : "adding"} “${tagging.tag}”`,
  }));
  const freezing = {
    words: "Freezing is not finished, so the list is as it was before.",
    rest: freezeList(list),
    done: "List frozen",
  };
  return list.is_half_frozen && list.can_change ? [freezing, ...taggings] : taggings;
}

/** What a closed tab or a lost signal left half done. */
export function UnfinishedSteps({ list }: { list: SavedList }) {
  const steps = useSteps();
  const toast = useToast();
  const finish = ({ rest, done }: Unfinished) =>
    steps.mutate(rest, { onSuccess: () => toast({ title: done }) });

  return (
    <>
      {unfinishedOn(list).map((work) => (
        <Notice
          key={work.words}
          tone="waiting"
          action={
            <Button
              variant="quiet"
              className="underline"
              disabled={steps.isPending}
              onClick={() => finish(work)}
            >
              Finish
            </Button>
          }
        >
          {work.words}
        </Notice>
      ))}
      {steps.isPending && <StepsProgress people={steps.people} />}
      <WriteError title="Not finished" error={steps.error?.message ?? null} />
    </>
  );
}
