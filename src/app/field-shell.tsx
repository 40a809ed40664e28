import { DoorOpen, MapIcon, RefreshCw, Sun, UserCog, UserPlus, Users } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Link, Outlet, useLocation } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { AccountMenu } from "#features/field/header-menu/account-menu.tsx";
import { DeactivatedPage } from "#features/field/sync-status/deactivated-page.tsx";
import { SyncStatusLink } from "#features/field/sync-status/sync-status-link.tsx";
import { useStanding } from "#workspace/workspace.ts";
import { DeviceNotices } from "./device-notices.tsx";

/** Five at most. The status leads to /sync, and Today to the rest. */
const PLACES = [
  { to: "/today", label: "Today", icon: Sun },
  { to: "/doors", label: "Doors", icon: DoorOpen },
  { to: "/capture", label: "Add person", icon: UserPlus },
  { to: "/dashboard/contacts", label: "Contacts", icon: Users },
  { to: "/dashboard/district", label: "Map", icon: MapIcon, andUnder: "/precinct/" },
];

const PLACES_WHEN_DEACTIVATED: typeof PLACES = [
  { to: "/sync", label: "Status", icon: RefreshCw },
  { to: "/account", label: "Account", icon: UserCog },
];

/** The second half of a double tap on a dialog's button lands here once the dialog has gone. */
function follow(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** A bar under the thumb on a phone, and part of the header on a desk. With the keyboard up
 * it scrolls away to the foot of the page. */
function Navigation({ places }: { places: typeof PLACES }) {
  const { pathname } = useLocation();
  return (
    <nav
      aria-label="Main"
      className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:h-bar
        max-md:border-line max-md:border-t max-md:bg-surface max-md:pb-[env(safe-area-inset-bottom)]
        max-md:text-muted max-md:[--color-focus:var(--color-action)] max-md:cramped:absolute md:ml-6
        md:self-stretch large-text:grid large-text:grid-cols-3"
    >
      {places.map(({ to, label, icon: Icon, andUnder = to }) => (
        <Link
          key={to}
          to={to}
          aria-current={pathname === to || pathname.startsWith(andUnder) ? "page" : undefined}
          onClick={follow}
          className="flex items-center justify-center border-transparent font-bold wrap-normal
            -outline-offset-4 max-md:min-w-target max-md:flex-auto max-md:flex-col max-md:border-t-3 max-md:text-sm
            max-md:aria-[current]:border-action max-md:aria-[current]:text-action
            md:whitespace-nowrap md:border-y-3 md:px-3 md:hover:bg-on-brand/10 md:aria-[current]:border-b-accent"
        >
          <Icon className="size-6 md:hidden large-text:hidden" />
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function FieldShell({ children = <Outlet /> }: { children?: ReactNode }) {
  const isDeactivated = useStanding() === "deactivated";
  // Their own account is still theirs to download or delete.
  const isShutOut = useLocation().pathname !== "/account" && isDeactivated;
  return (
    <div className="relative flex min-h-dvh flex-col max-md:pb-bar">
      <header
        className="sticky top-0 z-20 bg-brand text-on-brand [--color-focus:var(--color-accent)]
          cramped:static"
      >
        <div className="mx-auto flex min-h-14 max-w-5xl items-center gap-1 pr-1.5 pl-2 md:px-3">
          <img src="/icons/icon.svg" alt="" className="size-11" />
          <p className="leading-[1rem] wrap-normal max-lg:sr-only">
            <span className="block font-display font-semibold text-lg leading-[1.25rem]">
              {campaign.name}
            </span>
            {campaign.isSample && <span className="text-xs">Sample campaign</span>}
          </p>
          <Navigation places={isDeactivated ? PLACES_WHEN_DEACTIVATED : PLACES} />
          <div className="flex min-w-0 flex-1 justify-center md:justify-end">
            <SyncStatusLink />
          </div>
          <AccountMenu />
        </div>
      </header>
      <main className="mx-auto flex w-full max-w-5xl flex-1 flex-col px-4 pt-3 pb-4 md:py-6">
        <DeviceNotices />
        {isShutOut ? <DeactivatedPage /> : children}
      </main>
    </div>
  );
}
