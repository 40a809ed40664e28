import { type ComponentProps, useMemo, useState } from "react";
import { foldForSearch, matcherFor } from "#domain/contacts/contact-matching.ts";
import type { Preview } from "#domain/contacts/import-preview.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { CandidateList } from "./candidate-list.tsx";
import { UnusableList } from "./unusable-list.tsx";

const EMPTY = {
  fresh: "Nobody in this list is new.",
  there: "Nobody in this list is in your contacts, or in it twice.",
  unusable: "Every row could be used.",
};

type PeopleProps = { preview: Preview } & Omit<ComponentProps<typeof CandidateList>, "people">;

export function PeopleCard({ preview, ...ticking }: PeopleProps) {
  const [chosenTab, setTab] = useState<keyof typeof EMPTY | null>(null);
  const [query, setQuery] = useState("");
  const groups = useMemo(() => {
    const who = (wanted: string) =>
      preview.candidates.filter(({ standing }) => standing === wanted);
    return {
      fresh: who("new"),
      there: [...who("likely"), ...who("known")],
      unusable: preview.unusable,
    };
  }, [preview]);

  const firstFilled = (["fresh", "there", "unusable"] as const).find(
    (one) => groups[one].length > 0,
  );
  const tab = chosenTab ?? firstFilled ?? "fresh";
  const matches = matcherFor(query);
  const people =
    tab === "unusable" ? [] : groups[tab].filter(({ searchText }) => matches(searchText));
  const rows =
    tab === "unusable" ? groups[tab].filter(({ message }) => matches(foldForSearch(message))) : [];
  const tabs = {
    fresh: `New (${formatCount(groups.fresh.length)})`,
    there: `Already there (${formatCount(groups.there.length)})`,
    unusable: `Unusable (${formatCount(groups.unusable.length)})`,
  };

  return (
    <Card>
      <Tabs tabs={tabs} current={tab} onChange={setTab}>
        <TextField
          label="Search this list"
          type="search"
          className="mb-1"
          value={query}
          onChange={setQuery}
        />
        {people.length > 0 && (
          <CandidateList key={`${tab} ${query}`} people={people} {...ticking} />
        )}
        {rows.length > 0 && <UnusableList rows={rows} />}
        {people.length + rows.length === 0 && (
          <p role="status" className="py-8 text-center text-muted">
            {groups[tab].length > 0 ? `Nobody here matches “${query}”.` : EMPTY[tab]}
          </p>
        )}
      </Tabs>
    </Card>
  );
}
