import { List, Map as MapIcon } from "lucide-react";
import { EVENT_TYPES, eventTypeLabel } from "#domain/events/event.ts";
import { DISTANCES, type EventFilters } from "#domain/events/event-search.ts";
import { Button } from "#ui/button.tsx";
import { SelectField } from "#ui/field.tsx";
import { ZipField } from "./zip-field.tsx";

type FilterBarProps = {
  filters: EventFilters;
  hasMap: boolean;
  onChange(name: keyof EventFilters | "view", value: string): void;
};

export function FilterBar({ filters, hasMap, onChange }: FilterBarProps) {
  const Icon = hasMap ? List : MapIcon;
  return (
    <search className="panel grid grid-cols-2 items-start gap-3 p-4 md:grid-cols-4 md:gap-5 md:p-6">
      <ZipField zipCode={filters.zip} onChange={(zip) => onChange("zip", zip)} />
      <SelectField
        label="Distance"
        disabled={!filters.zip}
        value={filters.within}
        onChange={(miles) => onChange("within", miles)}
      >
        <option value="">Anywhere</option>
        {DISTANCES.map((miles) => (
          <option key={miles} value={miles}>
            {`${miles} miles`}
          </option>
        ))}
      </SelectField>
      <SelectField label="Kind" value={filters.kind} onChange={(kind) => onChange("kind", kind)}>
        <option value="">All kinds</option>
        {EVENT_TYPES.map((kind) => (
          <option key={kind} value={kind}>
            {eventTypeLabel(kind)}
          </option>
        ))}
      </SelectField>
      <Button className="mt-7" onClick={() => onChange("view", hasMap ? "" : "map")}>
        <Icon className="size-5" />
        {hasMap ? "Hide map" : "Show map"}
      </Button>
    </search>
  );
}
