import type { ReactNode } from "react";
import { track } from "#backend/analytics.ts";
import { site } from "#campaign/site.ts";
import { OutsideLink } from "./outside-link.tsx";

const LOOKS = {
  solid: "border-donate bg-donate text-on-donate hover:brightness-110",
  outline: "border-edge hover:border-donate hover:bg-donate hover:text-on-donate",
};

type DonateLinkProps = {
  /** Where the link stands, for analytics. */
  place: string;
  amount?: number;
  look?: keyof typeof LOOKS;
  className?: string;
  children: ReactNode;
};

export function DonateLink(props: DonateLinkProps) {
  const { place, amount, look = "solid", className = "", children } = props;
  const url = new URL(site.donateUrl);
  if (amount) url.searchParams.set("amount", String(amount));
  return (
    <OutsideLink
      href={url.href}
      onClick={() => track("donate_click", amount ? { place, amount } : { place })}
      className={`inline-flex min-h-target items-center justify-center whitespace-nowrap
        rounded-control border px-4 font-bold transition-colors ${LOOKS[look]} ${className}`}
    >
      {children}
    </OutsideLink>
  );
}
