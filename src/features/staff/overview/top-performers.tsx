import { Link } from "react-router-dom";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import { Card } from "#ui/card.tsx";
import { Named, Table } from "#ui/table.tsx";
import { countColumn } from "#widgets/figures/count-column.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useTopActivists, useTopPrecincts } from "./calls.ts";

export function TopActivists() {
  const top = useTopActivists();
  return (
    <Card title="Top Activists">
      <Answer
        query={top}
        failure="Failed to load the top activists"
        empty="Nobody has any points yet."
      >
        {(rows) => (
          <Table
            label="Top Activists"
            rows={rows}
            keyOf={(row) => row.user_id}
            columns={[
              {
                header: "Name",
                cell: (row) => (
                  <Named name={<PersonLink id={row.user_id}>{row.name}</PersonLink>} />
                ),
              },
              countColumn("Contacts", "contacts_added"),
              countColumn("Points", "points"),
            ]}
          />
        )}
      </Answer>
    </Card>
  );
}

export function TopPrecincts() {
  const top = useTopPrecincts();
  return (
    <Card title="Top Precincts">
      <Answer
        query={top}
        failure="Failed to load the top precincts"
        empty="No precinct has contacts yet."
      >
        {(rows) => (
          <>
            <Table
              label="Top Precincts"
              rows={rows}
              keyOf={(row) => row.precinct_id}
              columns={[
                {
                  header: "Precinct",
                  cell: (row) => (
                    <Link to={precinctPath(row.precinct_id)} className="block hover:underline">
                      <Named name={precinctName(row)}>{row.county} County</Named>
                    </Link>
                  ),
                },
                countColumn("Activity", "total_activity"),
                {
                  header: "Growth",
                  kind: "figure",
                  cell: ({ added_lately, there_before }) =>
                    there_before === 0 ? "New" : formatPercent(percent(added_lately, there_before)),
                },
              ]}
            />
            <p className="mt-2 text-muted text-sm">
              Activity counts each person added, invited and joined. Growth is over the last 30
              days.
            </p>
          </>
        )}
      </Answer>
    </Card>
  );
}
