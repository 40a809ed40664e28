import { useState } from "react";
import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import type { BoardTurf } from "#domain/doors/board.ts";
import type { Round } from "#domain/doors/round.ts";
import { TextField } from "#ui/field.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import type { Ground } from "./ground.ts";
import { TurfCard } from "./turf-card.tsx";

const AT_A_TIME = 20;

type TurfListProps = {
  turfs: BoardTurf[];
  ground: Ground;
  round: Round;
  selectedId: string | undefined;
  onShow(turfId: string): void;
};

export function TurfList({ turfs, ground, round, selectedId, onShow }: TurfListProps) {
  const [search, setSearch] = useState("");
  const matches = wordMatcher(search);
  const found = turfs.filter(({ name, holders }) =>
    matches(foldForSearch([name, ...holders.map((holder) => holder.name)].join(" "))),
  );
  const { shown, showMore } = useShowMore(found, AT_A_TIME);

  if (turfs.length === 0) return <p className="text-muted">This round has no turfs here.</p>;
  return (
    <>
      {(turfs.length > AT_A_TIME || search) && (
        <TextField
          label="Number, street or volunteer"
          type="search"
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length === 0 && <p className="text-muted">No turf matches.</p>}
      <ul aria-label="Turfs" className="grid grid-cols-1 gap-3">
        {shown.map((turf) => (
          <TurfCard
            key={turf.id}
            {...{ turf, ground, round }}
            isSelected={turf.id === selectedId}
            onShow={() => onShow(turf.id)}
          />
        ))}
      </ul>
      {showMore}
    </>
  );
}
