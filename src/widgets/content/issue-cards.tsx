import { issues } from "#campaign/issues.ts";
import { StoryCard } from "./story-card.tsx";

export function IssueCards({ heading }: { heading: "h2" | "h3" }) {
  return (
    <ul className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
      {issues.map(({ id, title, subtitle, image }) => (
        <StoryCard
          key={id}
          to={`/issues/${id}`}
          image={image}
          title={title}
          text={subtitle}
          heading={heading}
        />
      ))}
    </ul>
  );
}
