import { type MouseEvent, useRef } from "react";
import { Outlet } from "react-router-dom";
import { AccountMenu } from "#features/field/header-menu/account-menu.tsx";
import { SyncStatusLink } from "#features/field/sync-status/sync-status-link.tsx";
import { Navigation } from "#features/staff/command-center/navigation.tsx";
import { NavigationDrawer } from "#features/staff/command-center/navigation-drawer.tsx";
import { OwnCounties } from "#features/staff/command-center/own-counties.tsx";
import { HoldNotices } from "#features/staff/messages/hold-notices.tsx";
import { RestoreNotice } from "#features/staff/messages/restore-notice.tsx";
import { SearchBox } from "#features/staff/people-search/search-box.tsx";
import { useCan } from "#workspace/use-can.ts";
import { DeviceNotices } from "./device-notices.tsx";
import { SECTIONS } from "./staff-pages.tsx";

/** The command center's frame. None of it prints. */
export function StaffShell() {
  const managesMessages = useCan("messages.manage");
  const main = useRef<HTMLElement>(null);
  // Following the link would add a step to the history, and lose the page's state.
  function skip(event: MouseEvent) {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div data-no-bar className="min-h-dvh not-print:desk:pl-62">
      {/* biome-ignore lint/a11y/useValidAnchor: a skip link is a link, wherever it is met */}
      <a
        href="#page"
        onClick={skip}
        className="fixed top-1 left-1 z-50 rounded-control bg-accent p-3 font-bold text-on-accent
          not-focus:sr-only"
      >
        Skip to the page
      </a>
      <div className="fixed top-0 bottom-(--player-height) left-0 w-62 max-desk:hidden print:hidden">
        <Navigation sections={SECTIONS} />
      </div>
      <header
        className="sticky top-0 z-20 flex min-h-14 flex-wrap items-center gap-x-1 border-line border-b
          bg-surface px-1.5 cramped:static md:gap-x-2 desk:pr-4 desk:pl-6 print:hidden"
      >
        <NavigationDrawer sections={SECTIONS} />
        <SearchBox />
        <div className="flex min-w-0 flex-1 justify-end">
          <SyncStatusLink />
        </div>
        <AccountMenu />
      </header>
      <main
        ref={main}
        id="page"
        tabIndex={-1}
        className="mx-auto w-full max-w-400 p-4 outline-none md:px-6 md:py-5 print:p-0"
      >
        <div className="print:hidden">
          <DeviceNotices />
          {managesMessages && <RestoreNotice />}
          {managesMessages && <HoldNotices />}
        </div>
        <OwnCounties />
        <Outlet />
      </main>
    </div>
  );
}
