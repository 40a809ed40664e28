import type { ReactNode } from "react";
import { PageHeading } from "#ui/page-heading.tsx";
import { BadgesCard } from "./badges-card.tsx";
import { useDashboardFigures } from "./dashboard.tsx";
import { ReferralCard } from "./referral-card.tsx";
import { useScrollTarget } from "./use-scroll-target.ts";

/** `children` is the path of quizzes. */
export function ActionsTab({ children }: { children: ReactNode }) {
  const figures = useDashboardFigures();
  const badges = useScrollTarget("badges");

  return (
    <div className="grid grid-cols-1 gap-3">
      <PageHeading title="Quizzes & Actions" isUnseen />
      {children}
      <ReferralCard />
      <div ref={badges}>{figures && <BadgesCard figures={figures} />}</div>
    </div>
  );
}
