import { useState } from "react";
import { useNavigate } from "react-router-dom";
import type { HostOffer } from "#domain/events/organized-event.ts";
import { movesAnyone, type PlanToSave } from "#domain/events/plan.ts";
import { checkPlanForm } from "#domain/events/plan-check.ts";
import { isSame } from "#domain/events/plan-form.ts";
import { isBlank } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Form } from "#ui/form.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { useListPath } from "./back-to-events.tsx";
import { PLANS, saveEvent, useOrganizedEvent } from "./calls.ts";
import { SaveDialog } from "./change-dialogs.tsx";
import { HostFields } from "./host-fields.tsx";
import { PlaceFields } from "./place-fields.tsx";
import { AboutFields, DetailFields, VisibilityField } from "./plan-fields.tsx";
import { ShiftFields } from "./shift-fields.tsx";
import type { Ground } from "./use-ground.ts";
import { addressOf, usePlaceLookup } from "./use-place-lookup.ts";
import { type PlanStart, usePlanDraft } from "./use-plan-draft.ts";

type EventFormProps = {
  /** Names what is kept of the typing. */
  about: string;
  first: PlanStart;
  ground: Ground;
  offer?: HostOffer | undefined;
};

/** The one form for an event: new, copied, from an offer, or as it is saved. */
export function EventForm({ about, first, ground, offer }: EventFormProps) {
  const draft = usePlanDraft(about, first);
  const { key: id, form, seen, seenVersion } = draft;
  const action = useServerAction(PLANS);
  const lookup = usePlaceLookup(draft);
  // A new event whose save failed may be there all the same.
  const query = useOrganizedEvent(id, seenVersion !== null || action.isError);
  const { errors, submit } = useCheckedForm(checkPlanForm(id, form));
  const [asking, setAsking] = useState<PlanToSave | "discard" | null>(null);
  const [isChecking, setIsChecking] = useState(false);
  const navigate = useNavigate();
  const listPath = useListPath();
  const toast = useToast();

  const saved = query.data;
  const isBusy = action.isPending || action.isSuccess;
  const isOvertaken = saved && saved.version !== seenVersion && !isBusy;
  const wasShown = saved && saved.plan.visibility !== "draft" && saved.plan.visibility !== "team";
  const [verb, outcome] =
    form.visibility === "draft"
      ? ["Save draft", "Draft saved"]
      : wasShown
        ? ["Save changes", "Event saved"]
        : ["Publish", "Event published"];

  function leave(path: string) {
    draft.discard();
    navigate(path, { replace: true });
  }
  const giveUp = () => leave(saved ? `/organize/${id}` : offer ? "/admin/inbox" : listPath);

  function settle(isMineKept: boolean) {
    if (!saved || !isMineKept) return giveUp();
    draft.keepOver(saved);
    action.reset();
  }

  function save(plan: PlanToSave, withLater: boolean) {
    setAsking(null);
    // Kept first, so that a try after a reload has the same id.
    draft.change({});
    action.mutate(
      saveEvent({ ...plan, ...(offer && { offer_id: offer.id }) }, seenVersion, withLater),
      {
        onSuccess() {
          toast({ title: outcome });
          leave(`/organize/${id}`);
        },
      },
    );
  }

  async function review(element: HTMLFormElement) {
    if (isBusy || isOvertaken || isChecking || !submit(element)) return;
    setIsChecking(true);
    const isNewAddress = seenVersion === null || !isSame(addressOf(form), addressOf(seen));
    if (isNewAddress && !form.point && !isBlank(form.address) && !lookup.data) {
      // If it is not found, its ZIP code places it.
      await lookup.mutateAsync().catch(() => undefined);
    }
    // More may have signed up while this was typed.
    const now = saved && ((await query.refetch()).data ?? saved);
    setIsChecking(false);
    const checked = checkPlanForm(id, draft.latest());
    if (!checked.ok || (now && now.version !== seenVersion)) return;
    const plan = checked.value;
    const tellsPeople = now && now.signed_up > 0 && movesAnyone(now.plan, plan);
    if (tellsPeople || (now?.later && draft.isChanged)) setAsking(plan);
    else save(plan, false);
  }

  if (!draft.isRead) return <Loading />;
  const fields = { draft, errors };
  return (
    <Form onSubmit={review} className="grid grid-cols-1 gap-4">
      <fieldset disabled={isBusy} className="grid min-w-0 grid-cols-1 gap-4">
        <AboutFields {...fields} offer={offer} />
        <ShiftFields {...fields} saved={saved} />
        <PlaceFields {...fields} {...{ ground, lookup }} />
        <HostFields {...fields} {...{ ground, offer }} />
        <DetailFields {...fields} />
        <VisibilityField {...fields} saved={saved} />
      </fieldset>
      {isOvertaken ? (
        <OvertakenNotice onSettle={settle}>
          {seenVersion
            ? "Someone has changed this event since you began. Keep Mine puts your changes over theirs, for you to check and save."
            : "This event was saved, though no answer came back. Keep Mine lets you save what is typed here over it."}
        </OvertakenNotice>
      ) : (
        <WriteError error={action.error?.message ?? null} />
      )}
      <div className="flex gap-3 *:grow md:justify-end md:*:grow-0">
        <Button onClick={() => (draft.isChanged ? setAsking("discard") : giveUp())}>Cancel</Button>
        <Button type="submit" variant="primary" disabled={isBusy || isOvertaken || isChecking}>
          {isBusy ? "Saving…" : verb}
        </Button>
      </div>
      {asking === "discard" ? (
        <ConfirmDialog
          title="Discard what you typed?"
          description="It has not been saved."
          confirm="Discard"
          keep="Keep editing"
          onConfirm={giveUp}
          onClose={() => setAsking(null)}
        />
      ) : (
        asking &&
        saved && (
          <SaveDialog
            event={saved}
            plan={asking}
            onSave={(withLater) => save(asking, withLater)}
            onClose={() => setAsking(null)}
          />
        )
      )}
    </Form>
  );
}
