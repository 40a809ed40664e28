import { z } from "zod";
import { mentionSchema } from "#domain/people/mention.ts";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { Mentions } from "#widgets/people/mentions.tsx";

const captainsSchema = z.array(mentionSchema);

export function CaptainNames({
  precinct: { captains, precinct_manager },
}: {
  precinct: PrecinctStats;
}) {
  return (
    <Mentions people={captainsSchema.parse(captains)} text={precinct_manager ?? "No captain"} />
  );
}
