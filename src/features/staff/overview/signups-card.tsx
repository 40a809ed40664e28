import { useState } from "react";
import { sum } from "#domain/doors/figures.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { Card } from "#ui/card.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Chart } from "#widgets/charts/chart.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useSignupsByDay } from "./calls.ts";

const DAYS = 30;
const SERIES = { members: "New accounts", contacts: "New contacts" };
const NOUNS = { members: "new account", contacts: "new contact" };

export function SignupsCard() {
  const [series, setSeries] = useState<keyof typeof SERIES>("members");
  const signups = useSignupsByDay(DAYS);
  return (
    <Card title="Sign-ups">
      <Tabs tabs={SERIES} current={series} onChange={setSeries}>
        <Answer query={signups} failure="Failed to load the sign-ups">
          {(rows) => {
            const values = rows.map((row) => row[series]);
            return (
              <Chart
                summary={`${plural(sum(values), NOUNS[series])} in ${DAYS} days`}
                across="Day"
                labels={rows.map(({ day_start }) => formatDate(day_start))}
                series={[{ name: SERIES[series], look: "bars", values }]}
              />
            );
          }}
        </Answer>
      </Tabs>
    </Card>
  );
}
