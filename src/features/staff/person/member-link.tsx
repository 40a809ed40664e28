import { nameIn } from "#domain/people/page-words.ts";
import type { Byline } from "#domain/people/person.ts";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";

export function MemberLink({ member }: { member: Byline }) {
  return <ColleagueLink id={member?.id}>{nameIn(member)}</ColleagueLink>;
}

/** Words in which this member's name leads to their page. */
export function Naming({ member, text }: { member: Byline | undefined; text: string }) {
  const people = member ? [{ id: member.id, name: nameIn(member) }] : [];
  return <Mentions people={people} text={text} Link={ColleagueLink} />;
}
