import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import type { Permission } from "#domain/accounts/permissions.ts";

export type Page = {
  /** A route under `/admin`. One that ends in `/*` has routes of its own. */
  path: string;
  /** Its name in the navigation. One with none is reached from another page. */
  label?: string;
  /** Held over the whole campaign, or over an organizer's counties. */
  needs: Permission;
  element: ReactElement;
  /** An address outside `/admin`, under which the pages belong to this one. */
  alsoUnder?: string;
};

/** A row of the navigation: a group that unfolds or, with no name of its own, its page's link. */
export type Section = { group?: string; icon: LucideIcon; pages: Page[] };

export function addressOf({ path }: Page): string {
  return `/admin/${path}`.replace(/\/\*?$/, "");
}

/** What the navigation offers someone: the named pages that they may use, and no empty group. */
export function sectionsFor(sections: Section[], may: (needs: Permission) => boolean): Section[] {
  return sections
    .map((section) => ({
      ...section,
      pages: section.pages.filter(({ label, needs }) => label && may(needs)),
    }))
    .filter(({ pages }) => pages.length > 0);
}

/** The named page that an address belongs to: the one with the longest path that starts it. */
export function pageAt(sections: Section[], pathname: string): Page | undefined {
  const isUnder = (address?: string) => address && `${pathname}/`.startsWith(`${address}/`);
  return sections
    .flatMap(({ pages }) => pages)
    .filter((page) => page.label && (isUnder(addressOf(page)) || isUnder(page.alsoUnder)))
    .sort((a, b) => addressOf(b).length - addressOf(a).length)[0];
}
