import { Radio, Snowflake } from "lucide-react";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Badge } from "#ui/badge.tsx";

export function ListState({ list: { frozen_at } }: { list: SavedList }) {
  return (
    <span className="whitespace-nowrap">
      {frozen_at ? (
        <Badge icon={Snowflake}>Frozen</Badge>
      ) : (
        <Badge tone="good" icon={Radio}>
          Live
        </Badge>
      )}
    </span>
  );
}
