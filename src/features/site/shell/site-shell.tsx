import { Suspense } from "react";
import { Outlet, useLocation } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { site } from "#campaign/site.ts";
import { Loading } from "#ui/loading.tsx";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import { JoinBadge } from "./join-badge.tsx";
import { SiteFooter } from "./site-footer.tsx";
import { SiteHeader } from "./site-header.tsx";

/** Someone on these pages is already on their way in, or out. */
const PAGES_WITHOUT_BADGE =
  /^\/(auth|signup|onboarding|invitation|card|reset-password|email-|unsubscribe|rsvp|events\/.)/;

// As tall as the window, so that the footer is not seen to jump when the page arrives.
const loading = (
  <div className="min-h-dvh">
    <Loading />
  </div>
);

// Made once: given new props before its script has come, React would discard a prerendered page.
const page = (
  <Suspense fallback={loading}>
    <Outlet />
  </Suspense>
);

export function SiteShell() {
  const { pathname } = useLocation();
  const hasBadge = !useAccountHint() && !PAGES_WITHOUT_BADGE.test(pathname);
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#content"
        className="-translate-y-20 fixed top-2 left-2 z-50 rounded-control bg-surface p-3 font-bold
          focus:translate-y-0"
      >
        Skip to content
      </a>
      {campaign.isSample && (
        <aside
          aria-label="Sample"
          className="bg-accent px-3 py-1 text-center text-on-accent text-xs"
        >
          A sample site. {site.candidate} is not a real person.
        </aside>
      )}
      <SiteHeader />
      <main id="content" className="flex-1">
        {page}
      </main>
      {hasBadge && <JoinBadge key={pathname} />}
      <SiteFooter />
    </div>
  );
}
