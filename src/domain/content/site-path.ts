const SITE = "https://site.invalid";

/** A return path, if it stays on this site. The URL parser knows every way of leaving it. */
export function sitePath(from: string | null): string | null {
  if (!from?.startsWith("/")) return null;
  try {
    const url = new URL(from, SITE);
    const path = url.pathname + url.search + url.hash;
    return url.origin === SITE && !path.startsWith("//") ? path : null;
  } catch {
    return null;
  }
}

/** The sign-in page, set to come back here. */
export function signInPath(here: Pick<URL, "pathname" | "search">): string {
  return `/auth?from=${encodeURIComponent(here.pathname + here.search)}`;
}

/** The picture that stands for a public page when its link is shared: 1200 by 630. */
export function socialCardPath(pagePath: string): string {
  return `/cards/${pagePath.slice(1).replaceAll("/", "-") || "home"}.jpg`;
}
