import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { Card } from "#ui/card.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useSignupsByDay } from "./calls.ts";

const DAYS = 30;
const SERIES = { members: "New accounts", contacts: "New contacts" };
const NOUNS = { members: "new account", contacts: "new contact" };

type Day = { date: string; count: number };

function Bars({ days, noun }: { days: Day[]; noun: string }) {
  const [pointedAt, pointAt] = useState<string>();
  const most = Math.max(...days.map(({ count }) => count));
  const total = days.reduce((sum, { count }) => sum + count, 0);
  const pointed = days.find(({ date }) => date === pointedAt);
  return (
    <figure>
      <figcaption className="mb-1 flex flex-wrap justify-between gap-x-3">
        <strong>
          {pointed
            ? `${plural(pointed.count, noun)} on ${pointed.date}`
            : `${plural(total, noun)} in ${DAYS} days`}
        </strong>
        {most > 0 && <span className="text-muted text-sm">Best day: {formatCount(most)}</span>}
      </figcaption>
      <ol className="flex h-28 border-edge border-b" onMouseLeave={() => pointAt(undefined)}>
        {days.map(({ date, count }) => (
          <li
            key={date}
            className={`flex flex-1 items-end px-px ${date === pointedAt ? "bg-sunken" : ""}`}
            onPointerEnter={() => pointAt(date)}
          >
            <span className="sr-only">{`${date}: ${formatCount(count)}`}</span>
            {count > 0 && (
              <span
                className="min-h-0.5 w-full rounded-t-sm bg-action"
                style={{ height: `${(100 * count) / most}%` }}
              />
            )}
          </li>
        ))}
      </ol>
      <p aria-hidden className="mt-1 flex justify-between text-muted text-sm">
        <span>{days[0]?.date}</span>
        <span>Today</span>
      </p>
    </figure>
  );
}

export function SignupsCard() {
  const [series, setSeries] = useState<keyof typeof SERIES>("members");
  const signups = useSignupsByDay(DAYS);
  return (
    <Card title="Sign-ups">
      <Tabs tabs={SERIES} current={series} onChange={setSeries}>
        <Answer query={signups} failure="Failed to load the sign-ups">
          {(rows) => (
            <Bars
              noun={NOUNS[series]}
              days={rows.map((row) => ({ date: formatDate(row.day_start), count: row[series] }))}
            />
          )}
        </Answer>
      </Tabs>
    </Card>
  );
}
