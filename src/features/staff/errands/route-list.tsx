import { useState } from "react";
import type { Errand } from "#domain/errands/errand.ts";
import { countErrands } from "#domain/errands/errand-words.ts";
import { describeDrive, type ErrandRoute } from "#domain/errands/route.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { ERRANDS, endRoute, useErrandRoutes } from "./calls.ts";
import { GiveDialog } from "./give-dialog.tsx";
import { StopList } from "./stop-list.tsx";

const leftOn = ({ stops }: ErrandRoute): Errand[] => stops.filter(({ outcome }) => !outcome);

const endingOf = (route: ErrandRoute) => (leftOn(route).length > 0 ? "Take back" : "Close");

type RouteCardProps = { route: ErrandRoute; onHandOn(): void; onEnd(): void };

function RouteCard({ route, onHandOn, onEnd }: RouteCardProps) {
  const { name, driver, stops, task } = route;
  const left = leftOn(route).length;
  return (
    <Card title={name}>
      <p>
        <ColleagueLink id={driver.id}>{driver.name}</ColleagueLink>, since{" "}
        {formatDate(route.given_at)} ·{" "}
        <strong>
          {left > 0 ? `${left} of ${countErrands(stops.length, task)} left` : "Nothing left"}
        </strong>
      </p>
      <p className="mb-2 text-muted text-sm">{describeDrive(route, stops)}</p>
      <StopList stops={stops} />
      <div className="mt-3 flex gap-2 max-md:*:grow">
        {left > 0 && <Button onClick={onHandOn}>Hand on</Button>}
        <Button onClick={onEnd}>{endingOf(route)}</Button>
      </div>
    </Card>
  );
}

export function RouteList() {
  const query = useErrandRoutes();
  const [handed, setHanded] = useState<{ replaces: ErrandRoute; errands: Errand[] } | null>(null);
  const [ending, setEnding] = useState<ErrandRoute | null>(null);

  return (
    <>
      <Answer
        query={query}
        failure="Failed to load the routes"
        empty="No route is out. Choose some signs or rides to make one."
      >
        {(routes) => (
          <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
            {routes.map((route) => (
              <RouteCard
                key={route.id}
                route={route}
                onHandOn={() => setHanded({ replaces: route, errands: leftOn(route) })}
                onEnd={() => setEnding(route)}
              />
            ))}
          </div>
        )}
      </Answer>
      {handed && (
        <GiveDialog task={handed.replaces.task} {...handed} onClose={() => setHanded(null)} />
      )}
      {ending && (
        <ActionDialog
          changes={ERRANDS}
          title={`${endingOf(ending)} “${ending.name}”?`}
          description={`It leaves ${ending.driver.name}'s phone at its next sync, and what is left can go on another route. Results that they have yet to send still count.`}
          confirm={endingOf(ending)}
          call={endRoute(ending.id)}
          done={() => ({ title: "The route has ended", description: ending.name })}
          onClose={() => setEnding(null)}
        />
      )}
    </>
  );
}
