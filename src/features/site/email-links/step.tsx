import type { ReactNode } from "react";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";

/** One state of a page that a link leads to. The tab is named after it. */
export function Step(page: { title: string; intro?: string; children: ReactNode }) {
  return (
    <>
      <title>{page.title}</title>
      <NarrowPage {...page} />
    </>
  );
}
