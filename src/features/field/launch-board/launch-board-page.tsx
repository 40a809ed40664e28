import { ChevronLeft, ClipboardList } from "lucide-react";
import { useState } from "react";
import { Link, useParams } from "react-router-dom";
import { isFree, isOverdue, type LaunchBoard } from "#domain/events/launch-board.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useNow } from "#ui/use-now.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { useLaunchBoard } from "./calls.ts";
import { CodePanel } from "./code-panel.tsx";
import { OutingList } from "./outing-list.tsx";
import type { Running } from "./running.ts";
import { TurfList } from "./turf-list.tsx";
import { WaitingList } from "./waiting-list.tsx";

const TABS = { turf: "Turf", code: "QR code", people: "Who is out" };

function Figures({ board: { outings, turfs, waiting } }: { board: LaunchBoard }) {
  const now = useNow();
  const figures = {
    Waiting: waiting.length,
    Out: outings.filter(({ back_at }) => back_at === null).length,
    Overdue: outings.filter((outing) => isOverdue(outing, now)).length,
    "Free turf": turfs.filter(isFree).length,
    Knocked: turfs.reduce((sum, { knocked }) => sum + knocked, 0),
  };
  return (
    <dl className="grid grid-cols-5 rounded-card border border-line bg-surface py-2 text-center">
      {Object.entries(figures).map(([label, count]) => (
        <div key={label} className={label === "Overdue" && count > 0 ? "text-alert" : ""}>
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="font-bold text-2xl tabular-nums">{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function firstTab({ outings, launch, turfs }: LaunchBoard): keyof typeof TABS {
  if (outings.length > 0) return "people";
  return launch.state === "open" && turfs.length > 0 ? "code" : "turf";
}

function Board(running: Running) {
  const [tab, setTab] = useState(firstTab(running.board));
  return (
    <>
      {running.board.turfs.length > 0 && <Figures board={running.board} />}
      <Tabs tabs={TABS} current={tab} onChange={setTab}>
        <div className="grid grid-cols-1 gap-3">
          {tab !== "code" && <WaitingList {...running} />}
          {tab === "turf" && <TurfList {...running} />}
          {tab === "code" && <CodePanel {...running} />}
          {tab === "people" && <OutingList {...running} />}
        </div>
      </Tabs>
    </>
  );
}

/** For those who run an event. It works only online. */
export function LaunchBoardPage() {
  const { eventId = "" } = useParams();
  const query = useLaunchBoard(eventId);
  return (
    <div className="grid grid-cols-1 gap-3">
      <div>
        <div className="-mx-2 -mt-2 flex justify-between">
          <Button asChild variant="quiet" className="px-2!">
            <Link to={`/organize/${eventId}`}>
              <ChevronLeft className="size-5" />
              Event
            </Link>
          </Button>
          <Button asChild variant="quiet" className="px-2!">
            <Link to={`/roster/${eventId}`}>
              <ClipboardList className="size-5" />
              Roster
            </Link>
          </Button>
        </div>
        <PageHeading title={query.data ? `Launch: ${query.data.launch.title}` : "Launch"} />
      </div>
      <Answer
        query={query}
        failure={query.data ? "The board is out of date" : "The board did not load"}
      >
        {(board) => <Board key={eventId} eventId={eventId} board={board} />}
      </Answer>
    </div>
  );
}
