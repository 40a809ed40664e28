import { nameIn } from "#domain/people/page-words.ts";
import type { Byline } from "#domain/people/person.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";

export function MemberLink({ member }: { member: Byline }) {
  return <PersonLink id={member?.id}>{nameIn(member)}</PersonLink>;
}
