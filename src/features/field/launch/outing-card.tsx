import type { Standing } from "#domain/events/launch.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import type { Opening } from "./use-launch.ts";

type OutingCardProps = {
  outing: NonNullable<Standing["outing"]>;
  pass: number | null;
  opening: Opening;
};

export function OutingCard({ outing, pass, opening }: OutingCardProps) {
  const { turf, is_held, is_paper, remaining, partners } = outing;
  if (!is_held) {
    return (
      <Card title={`Your time on ${turf} has ended`}>
        <p>
          Every visit that you saved still reaches the campaign.{" "}
          {!outing.may_take_another && "To get another turf, ask the host to mark you back."}
        </p>
      </Card>
    );
  }
  if (is_paper) return <Card title={turf}>You have this turf on paper.</Card>;

  return (
    <Card title={turf}>
      <div className="grid grid-cols-1 gap-3">
        <p>
          {remaining > 0 ? `${plural(remaining, "door")} to knock.` : "Every door is knocked."}{" "}
          {partners.length > 0 && `You walk with ${partners.join(" and ")}.`}
        </p>
        <WriteError title="Your doors did not open" error={opening.error} />
        <Button
          variant={remaining > 0 ? "primary" : "secondary"}
          size="large"
          aria-disabled={opening.isBusy}
          onClick={opening.open}
        >
          {opening.isBusy ? "One moment…" : "Go to my doors"}
        </Button>
        {pass !== null && remaining > 0 && (
          <p className="text-muted">
            A friend can join you: they scan the launch's code and give your number,{" "}
            <strong className="text-ink">{pass}</strong>.
          </p>
        )}
      </div>
    </Card>
  );
}
