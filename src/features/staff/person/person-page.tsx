import { UserRoundX } from "lucide-react";
import { useParams } from "react-router-dom";
import { z } from "zod";
import { EmptyState } from "#ui/empty-state.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { usePerson } from "./calls.ts";
import { ConsentCard } from "./consent-card.tsx";
import { HouseholdCard } from "./household-card.tsx";
import { KnownByCard } from "./known-by-card.tsx";
import { NotesCard } from "./notes-card.tsx";
import { PersonHead } from "./person-head.tsx";
import { RecordsCard } from "./records-card.tsx";
import { SuggestionsCard } from "./suggestions-card.tsx";
import { TimelineCard } from "./timeline-card.tsx";
import { VoterFileCard } from "./voter-file-card.tsx";

function Nobody() {
  const why = useOwnCounties() ? "is outside your counties or was erased" : "was erased";
  return (
    <EmptyState icon={UserRoundX} heading="h1" title="This person was not found">
      <title>Nobody found · Command Center</title>
      The person {why}, their record was deleted, or the link is incomplete. Try the search.
    </EmptyState>
  );
}

function WholePerson({ recordId }: { recordId: string }) {
  return (
    <Answer query={usePerson(recordId)} failure="Could not load this person">
      {(person) =>
        person ? (
          <div
            className="wrap-anywhere grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_23rem]
              lg:grid-rows-[auto_auto_1fr]"
          >
            <div className="grid grid-cols-1 gap-4 lg:col-span-2">
              <PersonHead person={person} />
              <SuggestionsCard person={person} />
            </div>
            <NotesCard person={person} />
            <div className="grid grid-cols-1 gap-4 lg:row-span-2">
              <HouseholdCard person={person} />
              {person.voter_file && <VoterFileCard file={person.voter_file} />}
              <KnownByCard person={person} />
              <ConsentCard person={person} />
              <RecordsCard person={person} />
            </div>
            <TimelineCard personId={person.id} />
          </div>
        ) : (
          <Nobody />
        )
      }
    </Answer>
  );
}

/** The id is that of any of the person's records. */
export function PersonPage() {
  const { data: id } = z.guid().safeParse(useParams().id);
  // The key keeps what was typed or opened for one person off the next one's page.
  return id ? <WholePerson key={id} recordId={id} /> : <Nobody />;
}
