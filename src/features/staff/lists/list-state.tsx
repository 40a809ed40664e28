import { Radio, Snowflake } from "lucide-react";
import { formatDate } from "#domain/formats/dates.ts";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Badge } from "#ui/badge.tsx";

export function ListState({ list: { frozen_at } }: { list: SavedList }) {
  return (
    <span className="whitespace-nowrap">
      {frozen_at ? (
        <Badge icon={Snowflake}>Frozen {formatDate(frozen_at)}</Badge>
      ) : (
        <Badge tone="good" icon={Radio}>
          Live
        </Badge>
      )}
    </span>
  );
}
