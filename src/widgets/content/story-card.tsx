import { Link } from "react-router-dom";

type StoryCardProps = {
  to: string;
  image: string;
  eyebrow?: string;
  title: string;
  text: string;
  heading: "h2" | "h3";
};

/** An item of a list. The whole card is its title's link. */
export function StoryCard({ to, image, eyebrow, title, text, heading: Heading }: StoryCardProps) {
  return (
    <li className="panel group relative transition-shadow hover:shadow-raised">
      <img
        src={image}
        alt=""
        loading="lazy"
        className="aspect-[16/10] w-full rounded-t-3xl object-cover"
      />
      <div className="grid grid-cols-1 gap-2 p-6">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <Heading className="headline text-2xl">
          <Link
            to={to}
            className="decoration-1 underline-offset-4 after:absolute after:inset-0
              group-hover:underline"
          >
            {title}
          </Link>
        </Heading>
        <p className="text-muted">{text}</p>
      </div>
    </li>
  );
}
