import { NavLink } from "react-router-dom";

const LOOKS = {
  line: {
    list: "border-line border-b",
    link: `-mb-px border-transparent border-b-3 px-1 text-sm aria-[current]:border-action
      aria-[current]:text-ink max-md:flex-auto md:px-5 md:text-base`,
  },
  pills: {
    list: "gap-1",
    link: "rounded-control px-3 text-sm aria-[current]:bg-action aria-[current]:text-on-action",
  },
};

type LinkTabsProps = {
  label: string;
  /** Labels by path. */
  tabs: Record<string, string>;
  /** Pills are for the pages within a tab. */
  look?: keyof typeof LOOKS;
  className?: string;
};

/** Tabs that are pages. One whose path starts the others' is current only on its own page. */
export function LinkTabs({ label, tabs, look = "line", className = "" }: LinkTabsProps) {
  const paths = Object.keys(tabs);
  return (
    <nav
      aria-label={label}
      className={`flex large-text:flex-wrap ${LOOKS[look].list} ${className}`}
    >
      {paths.map((path) => (
        <NavLink
          key={path}
          to={path}
          end={paths.some((other) => other.startsWith(`${path}/`))}
          className={`grid min-h-target place-items-center text-center font-bold text-muted
            leading-tight wrap-normal -outline-offset-2 hover:text-ink ${LOOKS[look].link}`}
        >
          {tabs[path]}
        </NavLink>
      ))}
    </nav>
  );
}
