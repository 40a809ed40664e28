import { Scissors } from "lucide-react";
import { useState } from "react";
import { describeRoute } from "#domain/doors/route-words.ts";
import { MOST_DOORS_IN_A_TURF, type TravelChoice, type TurfPlan } from "#domain/doors/turf-plan.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { cutTurfs, TURF } from "./calls.ts";
import { DrawingHelp, SizeField, StreetList } from "./cutting-ways.tsx";
import { type Cutting, WAYS, type Way } from "./use-cutting.ts";
import { usePlanning, useTrialRoute } from "./use-planning.ts";

type CutCardProps = {
  cutting: Cutting;
  precinctId: string | undefined;
  roundId: string;
  onDraw(): void;
};

const ORDERS: Record<TravelChoice, string> = {
  either: "Automatic",
  walking: "Walking",
  driving: "Driving",
};

export function CutCard({ cutting, precinctId, roundId, onDraw }: CutCardProps) {
  const { way, free, picked, turfCount, knockedCount } = cutting;
  const [order, setOrder] = useState<TravelChoice>("either");
  const action = useServerAction(TURF);
  const toast = useToast();

  const planning = usePlanning();
  const isTooLarge = picked.length > MOST_DOORS_IN_A_TURF;
  const trial = useTrialRoute(isTooLarge ? [] : picked, order);
  const isBusy = planning.isPending || action.isPending;

  function save(plans: Array<TurfPlan<{ id: string }>>) {
    action.mutate(cutTurfs(precinctId, roundId, plans), {
      onSuccess() {
        toast({ title: `${plural(plans.length, "turf")} cut` });
        cutting.setCorners([]);
        cutting.setStreets([]);
      },
    });
  }

  function cut() {
    action.reset();
    planning.mutate({ ...cutting.toCut, choice: order }, { onSuccess: save });
  }

  function chooseWay(next: Way) {
    cutting.setWay(next);
    if (next === "drawing") onDraw();
  }

  return (
    <Card className="grid grid-cols-1 gap-3">
      <h2 className="font-bold text-lg">
        {free.length > 0 ? `${plural(free.length, "door")} in no turf` : "No doors left to cut"}
      </h2>
      {knockedCount > 0 && (
        <Checkbox
          label={`Include ${plural(knockedCount, "door")} already knocked`}
          description="From this round's ended turfs."
          checked={cutting.includesKnocked}
          onChange={cutting.setIncludesKnocked}
        />
      )}
      {free.length > 0 && (
        <Tabs tabs={WAYS} current={way} onChange={chooseWay}>
          <div className="grid grid-cols-2 gap-3">
            {way === "size" && <SizeField cutting={cutting} />}
            {way === "drawing" && <DrawingHelp cutting={cutting} />}
            {way === "streets" && <StreetList cutting={cutting} />}
            {way !== "size" && (
              <p role="status" className="self-end leading-tight">
                <strong className="block text-lg">{plural(picked.length, "door")}</strong>
                {trial.data && describeRoute(trial.data, trial.data.doors)}
                {trial.isLoading && "Finding the route…"}
                {trial.error?.message}
                {isTooLarge && `A turf has at most ${MOST_DOORS_IN_A_TURF}.`}
              </p>
            )}
            <ChoiceField
              label="Route"
              choices={ORDERS}
              value={order}
              onChange={(choice) => setOrder(choice as TravelChoice)}
            />
            <Button
              variant="primary"
              className="col-span-full"
              disabled={turfCount === 0 || isTooLarge || isBusy}
              onClick={cut}
            >
              <Scissors className="size-5" />
              {turfCount > 0 ? `Cut ${plural(turfCount, "turf")}` : "Cut turf"}
            </Button>
            {isBusy && (
              <div className="col-span-full grid gap-1">
                <ProgressBar
                  label="Cutting"
                  percent={planning.isPending ? 100 * planning.share : 100}
                />
                <p className="text-muted text-sm">
                  {planning.isPending ? "Finding the routes…" : "Saving…"}
                </p>
              </div>
            )}
          </div>
        </Tabs>
      )}
      <WriteError title="Not cut" error={(planning.error ?? action.error)?.message ?? null} />
    </Card>
  );
}
