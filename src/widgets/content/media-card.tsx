import type { ReactNode } from "react";
import type { MediaItem } from "#campaign/media.ts";
import { publishedOn } from "#domain/content/prose.ts";
import { ArrowLink } from "./arrow-link.tsx";

type MediaCardProps = { item: MediaItem; heading: "h2" | "h3"; children?: ReactNode };

/** Its children are further links. */
export function MediaCard({ item, heading: Heading, children }: MediaCardProps) {
  return (
    <article className="panel flex h-full flex-col overflow-hidden md:flex-row">
      <img
        src={item.image}
        alt=""
        loading="lazy"
        className="aspect-[16/10] w-full object-cover md:w-[45%]"
      />
      <div className="grid flex-1 grid-cols-1 content-center gap-3 p-6 lg:p-12">
        <p className="eyebrow">
          {item.kind} · {publishedOn(item.date)}
        </p>
        <Heading className="headline text-2xl lg:text-4xl">{item.title}</Heading>
        <p className="text-lg text-muted">{item.summary}</p>
        <div className="flex flex-wrap gap-x-8">
          <ArrowLink to={item.path}>Read the {item.kind.toLowerCase()}</ArrowLink>
          {children}
        </div>
      </div>
    </article>
  );
}
