import { type Mention, splitAtMentions } from "#domain/people/mention.ts";
import { PersonLink } from "./person-link.tsx";

type MentionsProps = { people: readonly Mention[]; text: string; Link?: typeof PersonLink };

/** A sentence or a list in which each of these people's names leads to their page. */
export function Mentions({ people, text, Link = PersonLink }: MentionsProps) {
  return splitAtMentions(text, people).map((piece, place) => (
    <Link key={place} id={piece.id}>
      {piece.text}
    </Link>
  ));
}
