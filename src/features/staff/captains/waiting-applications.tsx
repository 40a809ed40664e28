import { Link } from "react-router-dom";
import { precinctLabel, precinctPath } from "#domain/precincts/precinct.ts";
import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useCan } from "#workspace/use-can.ts";
import { ApplicationReview } from "./application-review.tsx";
import { useWaitingApplications } from "./calls.ts";

function Applications() {
  const { query, rows, paging } = useWaitingApplications();
  return (
    <div id="applications">
      <Card title="Captain applications">
        <Answer
          query={query}
          failure="Failed to load the applications"
          empty="Nobody is waiting for an answer."
        >
          {() =>
            rows.map((application) => (
              <div key={application.id}>
                <Link
                  to={precinctPath(application.precinct_id)}
                  className="flex min-h-target w-fit items-center font-bold underline"
                >
                  {precinctLabel(application.precincts)}
                </Link>
                <ApplicationReview application={application} />
              </div>
            ))
          }
        </Answer>
        <Pager {...paging} />
      </Card>
    </div>
  );
}

/** For staff alone: whoever has waited longest for an answer comes first. */
export function WaitingApplications() {
  return useCan("captains.manage") ? <Applications /> : null;
}
