import { Outlet, useMatch, useOutletContext } from "react-router-dom";
import { mapSettings } from "#campaign/map-settings.ts";
import type { Figures } from "#domain/impact/score.ts";
import { LinkTabs } from "#ui/link-tabs.tsx";
import { useFigures } from "#widgets/impact/use-figures.ts";
import { useProfile } from "#workspace/workspace.ts";
import { ImpactCard, MomentumCard } from "./impact-cards.tsx";
import { LevelUpCard } from "./level-up-card.tsx";
import { NextThing } from "./next-thing.tsx";
import { RoleLinks } from "./role-links.tsx";
import { ScoreButton } from "./score-button.tsx";

const TABS = {
  "/dashboard/contacts": "My Network",
  "/dashboard/district": mapSettings.title,
  "/dashboard/actions": "Quizzes & Actions",
};

/** For a tab: the figures that the dashboard has read already. */
export function useDashboardFigures(): Figures | undefined {
  return useOutletContext();
}

export function Dashboard() {
  const profile = useProfile();
  const figures = useFigures();
  // The map needs the whole width, so there the cards go underneath.
  const hasSideColumn = !useMatch("/dashboard/district");

  return (
    <>
      <div className="-mt-1 flex min-h-target items-center justify-between gap-3">
        <p className="truncate font-display font-semibold text-xl md:text-2xl">
          Welcome{profile?.first_name && `, ${profile.first_name}`}
        </p>
        {/* Before the first sync, a score would leave out all that the server holds. */}
        {profile && figures && <ScoreButton figures={figures} />}
      </div>
      <RoleLinks />
      <NextThing />
      <LinkTabs label="Dashboard" tabs={TABS} />
      <div
        className={`mt-3 grid grid-cols-1 items-start gap-5 md:mt-5
          ${hasSideColumn ? "lg:grid-cols-[minmax(0,1fr)_17rem]" : ""}`}
      >
        <div>
          <Outlet context={figures} />
        </div>
        {profile && figures && (
          <aside
            aria-label="Your progress"
            className={`grid grid-cols-1 gap-3 md:grid-cols-3 ${hasSideColumn ? "lg:grid-cols-1" : ""}`}
          >
            <ImpactCard figures={figures} />
            <MomentumCard figures={figures} />
            <LevelUpCard figures={figures} />
          </aside>
        )}
      </div>
    </>
  );
}
