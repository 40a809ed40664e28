import { naturally } from "#domain/formats/text.ts";
import { INBOX_KINDS, INBOX_STATUSES } from "#domain/inbox/inbox.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { useOwners } from "./calls.ts";
import type { Field } from "./use-inbox-address.ts";

export function InboxFilters({ field }: { field: Field }) {
  const { owners } = useOwners();
  const precincts = usePhoneQuery((db) => db.precincts.toArray()) ?? [];
  const own = useOwnCounties();
  const counties = own ?? precincts.map(({ county }) => county).sort(naturally);
  return (
    <div className="mb-3 grid grid-cols-2 gap-3 md:grid-cols-4">
      <ChoiceField
        label="Status"
        choices={{ "": "Any status", waiting: "Needs an answer", ...INBOX_STATUSES }}
        {...field("status")}
      />
      <ChoiceField label="Kind" choices={{ "": "All kinds", ...INBOX_KINDS }} {...field("kind")} />
      <ChoiceField
        label="County"
        choices={{
          "": own ? "All of yours" : "All counties",
          ...Object.fromEntries(counties.map((county) => [county, county])),
          ...(!own && { none: "Not known" }),
        }}
        {...field("county")}
      />
      <ChoiceField
        label="Owner"
        choices={{ "": "Anyone", nobody: "Nobody", ...owners }}
        {...field("owner")}
      />
    </div>
  );
}
