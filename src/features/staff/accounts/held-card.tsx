import type { UseQueryResult } from "@tanstack/react-query";
import { type ComponentType, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Named } from "#ui/table.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";

type HeldCardProps<Group> = {
  title: string;
  query: UseQueryResult<Group[]>;
  titleOf(group: Group): string;
  aboutOf(group: Group): string;
  Review: ComponentType<{ group: Group; onClose(): void }>;
};

type Sender = { user_id: string | null; name: string | null };

const mentionOf = ({ user_id: id, name }: Sender) => (id && name ? [{ id, name }] : []);

/** What is held for staff, by whom it came from. */
export function HeldCard<Group extends Sender>(props: HeldCardProps<Group>) {
  const { title, query, titleOf, aboutOf, Review } = props;
  const [opened, setOpened] = useState<Group | null>(null);
  // More may have arrived since it was opened.
  const reviewed = query.data?.find(({ user_id }) => user_id === opened?.user_id) ?? opened;

  return (
    <>
      {!!query.data?.length && (
        <Card title={title}>
          <ul aria-label={title} className="divide-y divide-line">
            {query.data.map((group) => (
              <li key={group.user_id} className="flex items-center gap-3 py-2 last:pb-0">
                <p className="min-w-0 flex-1">
                  <Named
                    name={
                      <Mentions
                        people={mentionOf(group)}
                        text={titleOf(group)}
                        Link={ColleagueLink}
                      />
                    }
                  >
                    {aboutOf(group)}
                  </Named>
                </p>
                <Button aria-label={`Review ${titleOf(group)}`} onClick={() => setOpened(group)}>
                  Review
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {reviewed && <Review group={reviewed} onClose={() => setOpened(null)} />}
    </>
  );
}
