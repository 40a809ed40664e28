import { nameIn } from "#domain/people/page-words.ts";
import type { Byline } from "#domain/people/person.ts";
import { Mentions } from "#widgets/people/mentions.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";

export function MemberLink({ member }: { member: Byline }) {
  return <PersonLink id={member?.id}>{nameIn(member)}</PersonLink>;
}

/** Words in which this member's name leads to their page. */
export function Naming({ member, text }: { member: Byline | undefined; text: string }) {
  return <Mentions people={member ? [{ id: member.id, name: nameIn(member) }] : []} text={text} />;
}
