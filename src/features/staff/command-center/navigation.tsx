import { ArrowLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link, useLocation } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { canOnOwnGround } from "#domain/accounts/permissions.ts";
import { useProfile } from "#workspace/workspace.ts";
import { addressOf, type Page, pageAt, type Section, sectionsFor } from "./pages.ts";

/** Thumb-sized, but for a desk with a mouse. */
const ROW = `flex min-h-target items-center gap-3 rounded-lg px-3 -outline-offset-2
  hover:bg-on-brand/10 aria-[current]:bg-on-brand aria-[current]:font-bold aria-[current]:text-brand
  aria-[current]:outline-offset-0 desk:pointer-fine:min-h-9`;

type RowsProps = { section: Section; current: Page | undefined; onChoose?(): void };

function Rows({ section: { group, icon: Icon, pages }, current, onChoose }: RowsProps) {
  const links = pages.map((page) => (
    <li key={page.path}>
      <Link
        to={addressOf(page)}
        aria-current={page === current ? "page" : undefined}
        onClick={onChoose}
        className={`${ROW} ${group ? "pl-11" : "font-bold"}`}
      >
        {!group && <Icon className="size-5" />}
        {page.label}
      </Link>
    </li>
  ));
  if (!group) return links;
  return (
    <li>
      <details open={pages.some((page) => page === current)} className="group">
        <summary className={`${ROW} cursor-pointer font-bold [&::-webkit-details-marker]:hidden`}>
          <Icon className="size-5" />
          <span className="flex-1">{group}</span>
          <ChevronRight className="-mr-1 size-4 opacity-70 group-open:rotate-90" />
        </summary>
        <ul className="pb-1">{links}</ul>
      </details>
    </li>
  );
}

/** Not `scrollIntoView`, which could move the page as well. */
function revealCurrent(list: HTMLElement): void {
  const link = list.querySelector<HTMLElement>("[aria-current]");
  if (!link) return;
  const lowest = link.offsetTop + 2 * link.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(link.offsetTop, Math.max(list.scrollTop, lowest));
}

type NavigationProps = { sections: Section[]; onChoose?(): void };

/** The whole side of the screen on a desk, and what the drawer holds on a phone. */
export function Navigation({ sections, ...choosing }: NavigationProps) {
  const profile = useProfile();
  const offered = sectionsFor(sections, (needs) => canOnOwnGround(profile, needs));
  const current = pageAt(sections, useLocation().pathname);
  const list = useRef<HTMLUListElement>(null);
  // The rows come a moment late, with the profile.
  useEffect(() => void (list.current && revealCurrent(list.current)), [current, offered.length]);

  return (
    <nav
      aria-label="Command Center"
      className="flex h-full flex-col bg-brand text-on-brand [--color-focus:var(--color-accent)]"
    >
      <div className="flex flex-none items-center gap-1.5 px-2.5 pt-3 pb-1 max-desk:pr-14">
        <img src="/icons/icon.svg" alt="" className="size-10" />
        <p className="min-w-0">
          <span className="block font-display font-semibold text-lg leading-tight">
            Command Center
          </span>
          <span className="block text-xs">{campaign.name}</span>
          {campaign.isSample && <span className="block text-accent text-xs">Sample campaign</span>}
        </p>
      </div>
      <ul
        ref={list}
        className="relative flex-1 overflow-y-auto overscroll-contain p-2 [scrollbar-width:thin] scheme-dark"
      >
        {offered.map((section) => (
          <Rows key={section.pages[0]?.path} section={section} current={current} {...choosing} />
        ))}
      </ul>
      <div className="border-on-brand/20 border-t p-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]">
        <Link to="/today" className={`${ROW} font-bold`}>
          <ArrowLeft className="size-5" />
          Field app
        </Link>
      </div>
    </nav>
  );
}
