import { describeEvidence } from "#domain/people/evidence.ts";
import { nameOn } from "#domain/people/identity.ts";
import { recordDetails, recordLabel } from "#domain/people/page-words.ts";
import type { Person } from "#domain/people/person.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useToast } from "#ui/toast.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { decidePair } from "./calls.ts";
import { Aside, Rows } from "./rows.tsx";

export function SuggestionsCard({ person }: { person: Person }) {
  const action = useServerAction(PEOPLE);
  const toast = useToast();
  if (person.suggestions.length === 0) return null;

  // The next suggestion moves under the pointer, and must not get the second half of a double click.
  const decide = (otherId: string, ownId: string, areSame: boolean) =>
    onSingleClick(() =>
      action.mutate(decidePair(otherId, ownId, areSame), {
        onSuccess: () => toast({ title: areSame ? "Linked" : "Marked as different people" }),
        onError: ({ message }) => toast({ title: "Not done", description: message, tone: "alert" }),
      }),
    );

  return (
    <Card title="May be the same person">
      <Rows>
        {person.suggestions.map(({ record, own_id, evidence }) => (
          <li key={record.id} className="items-center md:grid-cols-[1fr_auto]! md:gap-x-4!">
            <div className="grid gap-1">
              <p className="font-bold">
                <PersonLink id={record.id}>{nameOn(record)}</PersonLink>
              </p>
              <Aside>{[recordLabel(record), ...recordDetails(record)].join(" · ")}</Aside>
              <div className="flex flex-wrap gap-1.5">
                {describeEvidence(evidence).map(({ code, words, agrees }) => (
                  <Badge key={code} tone={agrees ? "good" : "waiting"}>
                    {words}
                  </Badge>
                ))}
              </div>
            </div>
            <div className="flex flex-wrap gap-2 *:grow max-md:mt-2">
              <Button disabled={action.isPending} onClick={decide(record.id, own_id, true)}>
                Same person
              </Button>
              <Button disabled={action.isPending} onClick={decide(record.id, own_id, false)}>
                Different people
              </Button>
            </div>
          </li>
        ))}
      </Rows>
    </Card>
  );
}
