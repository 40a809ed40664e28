import { z } from "zod";

/** All that a supporter is shown of a voter. `age` is the decade: 40 for someone of 47. */
const candidateSchema = z.object({
  name: z.string(),
  town: z.string().nullable(),
  age: z.number().nullable(),
});

export type Candidate = z.infer<typeof candidateSchema>;

/** What `find_friend` answers. The first two outcomes cost no look. */
export const lookSchema = z.discriminatedUnion("outcome", [
  z.object({ outcome: z.enum(["no_list", "needs_name"]) }),
  z.object({
    outcome: z.enum(["found", "too_many"]),
    look_id: z.string(),
    candidates: z.array(candidateSchema),
    looks_left: z.number(),
  }),
]);

export type Look = z.infer<typeof lookSchema>;

/** What its owner said of a contact. `answer` is confirmed, not_listed, withdrawn or unlinked. */
export const friendSchema = candidateSchema.extend({
  answer: z.string(),
  name: z.string().nullable(),
  support: z.number().nullable(),
  /** Only once a ballot file covers them. It holds up to the day `until`. Null if the owner may not know. */
  vote: z.object({ has_voted: z.boolean().nullable(), until: z.string() }).optional(),
});

export function roughAge(decade: number): string {
  if (decade < 20) return "under 20";
  return decade < 90 ? `${decade}s` : "90 or older";
}

/** "Ames, 40s", less what the list does not say. */
export function townAndAge({ town, age }: Pick<Candidate, "town" | "age">): string {
  return [town, age !== null && roughAge(age)].filter(Boolean).join(", ");
}
