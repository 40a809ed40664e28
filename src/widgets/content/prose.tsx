import { proseBlocks } from "#domain/content/prose.ts";

export function Prose({ text, heading: Heading = "h2" }: { text: string; heading?: "h2" | "h3" }) {
  return (
    <div className="grid max-w-2xl grid-cols-1 content-start gap-5 text-lg leading-relaxed">
      {proseBlocks(text).map((block) =>
        block.kind === "heading" ? (
          <Heading key={block.text} className="headline not-first:mt-5 text-2xl md:text-3xl">
            {block.text}
          </Heading>
        ) : (
          <p key={block.text}>{block.text}</p>
        ),
      )}
    </div>
  );
}
