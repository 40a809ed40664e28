import { createHash } from "node:crypto";
import { campaign } from "#campaign/campaign.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import { site } from "#campaign/site.ts";
import { HIDE_IF_LOCKED, WARN_IF_TOO_OLD } from "../build/inline-scripts.ts";

/** A file under /assets has its digest in its name. */
export const CACHE_FOR_GOOD = "public, max-age=31536000, immutable";

function contentSecurityPolicy(supabaseUrl: string | undefined): string {
  const supabase = supabaseUrl ? [supabaseUrl] : [];
  const realtime = supabase.map((url) => url.replace(/^http/, "ws"));
  const basemap = mapSettings.onlineBasemap?.match(/^https?:\/\/[^/]+/) ?? [];
  const tags = campaign.analyticsOrigins;
  const inlineScripts = [HIDE_IF_LOCKED, WARN_IF_TOO_OLD].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );

  const sources = {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...inlineScripts, ...tags],
    // Radix writes a style element to hold the page still behind a dialog.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:", ...supabase, ...tags],
    // A recording is played from memory where the host cannot send parts of it.
    "media-src": ["'self'", "blob:"],
    "connect-src": ["'self'", ...supabase, ...realtime, ...basemap, ...tags],
    "worker-src": ["'self'"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'", new URL(site.donateUrl).origin],
    "frame-ancestors": ["'none'"],
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed].join(" "))
    .join("; ");
}

/** For the site's pages and files. `supabaseUrl` is left out where the API has the site's own address. */
export function securityHeaders(supabaseUrl?: string): Record<string, string> {
  return {
    "Content-Security-Policy": contentSecurityPolicy(supabaseUrl),
    // A browser takes this only over HTTPS.
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    // Links from e-mail carry tokens.
    "Referrer-Policy": "strict-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), geolocation=(self), microphone=(), payment=(), usb=()",
  };
}
