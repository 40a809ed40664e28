/** Spelled out, because starting Intl would hold up a slow phone's first page. */
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export type ProseBlock = { kind: "heading" | "paragraph"; text: string };

/** Long copy is plain text: a blank line ends a paragraph, and `## ` starts a heading. */
export function proseBlocks(source: string): ProseBlock[] {
  return source
    .split(/\n\s*\n/)
    .map((block) => block.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .map((text) =>
      text.startsWith("## ")
        ? { kind: "heading", text: text.slice(3) }
        : { kind: "paragraph", text },
    );
}

/** "2025-07-20" as "July 20, 2025", the same in the build and in every reader's time zone. */
export function publishedOn(day: string): string {
  const date = new Date(day);
  return `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()}`;
}
