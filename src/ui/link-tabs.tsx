import { NavLink } from "react-router-dom";

type LinkTabsProps = {
  label: string;
  /** Labels by path. */
  tabs: Record<string, string>;
};

/** Tabs that are pages. One whose path starts the others' is current only on its own page. */
export function LinkTabs({ label, tabs }: LinkTabsProps) {
  const paths = Object.keys(tabs);
  return (
    <nav aria-label={label} className="flex border-line border-b large-text:flex-wrap">
      {paths.map((path) => (
        <NavLink
          key={path}
          to={path}
          end={paths.some((other) => other.startsWith(`${path}/`))}
          className="-mb-px grid min-h-target place-items-center border-transparent border-b-3 px-1
            text-center font-bold text-muted text-sm leading-tight wrap-normal -outline-offset-2
            hover:text-ink aria-[current]:border-action aria-[current]:text-ink max-md:flex-auto
            md:px-5 md:text-base"
        >
          {tabs[path]}
        </NavLink>
      ))}
    </nav>
  );
}
