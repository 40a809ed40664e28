import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { VolunteerCard } from "#domain/volunteers/volunteer.ts";
import { Named } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";

export function VolunteerName({ name, is_guest, person }: VolunteerCard) {
  const about = [person?.precinct && precinctLabel(person.precinct), is_guest && "Guest"];
  return (
    <Named name={<PersonLink id={person?.id}>{name}</PersonLink>}>
      {about.filter(Boolean).join(" · ")}
    </Named>
  );
}
