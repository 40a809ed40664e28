import type { ReactNode } from "react";
import { unsentEntries } from "#store/sync-queries.ts";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { usePhoneQuery, useSyncSummary } from "#workspace/workspace.ts";
import { LastResortCard } from "./last-resort-card.tsx";
import { NeedsAttention } from "./needs-attention.tsx";
import { StatusCard } from "./status-card.tsx";
import { UnfinishedForms } from "./unfinished-forms.tsx";
import { UnreadableCard } from "./unreadable-card.tsx";
import { WaitingList } from "./waiting-list.tsx";

/** `children` are other features' cards about this phone. */
export function SyncPage({ children }: { children?: ReactNode }) {
  const summary = useSyncSummary();
  const unsent = usePhoneQuery(unsentEntries);
  if (!summary || !unsent) return <Loading />;

  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3">
      <PageHeading title="This phone" />
      <StatusCard summary={summary} />
      <NeedsAttention refused={unsent.filter(({ state }) => state === "refused")} />
      <UnreadableCard />
      <WaitingList unsent={unsent} />
      <LastResortCard unsent={unsent} />
      <UnfinishedForms />
      {children}
    </div>
  );
}
