import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { extname, join } from "node:path";
import { DIST } from "../../cli/build.ts";
import type { Reply } from "./signal.ts";

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
};

/**
 * The site after a deploy, made from the build: every script and style sheet has a new name and
 * the old ones are gone, every Dexie database has a new version, and pages set `isNextVersion`.
 */
export function nextVersion(): (request: IncomingMessage) => Reply | undefined {
  const code = readdirSync(join(DIST, "assets")).filter((name) => extname(name) in TYPES);
  const oldNames = new RegExp(code.join("|").replaceAll(".", "\\."), "g");
  const next = (text: string) => text.replace(oldNames, (name) => name.replace(/\.\w+$/, "2$&"));

  const files = new Map<string, string>();
  for (const path of ["/sw.js", "/app.html", ...code.map((name) => `/assets/${name}`)]) {
    const text = next(readFileSync(join(DIST, path), "utf8"))
      .replace(/this\.version\(1\)\.stores/g, 'this.version(99).stores({added:"id"}),$&')
      .replace(/("revision":")(\w+","url":"app\.html")/, "$1next$2");
    files.set(
      next(path),
      path.match(/^\/assets\/index-.*js$/) ? `self.isNextVersion=true;${text}` : text,
    );
  }

  return ({ url = "/", headers }) => {
    const path = headers.accept?.includes("text/html") ? "/app.html" : url.replace(/\?.*/, "");
    const body = files.get(path);
    if (body) return { status: 200, type: TYPES[extname(path)] ?? "", body };
    if (code.some((name) => path === `/assets/${name}`)) return NOT_FOUND;
  };
}

export const NOT_FOUND: Reply = { status: 404, type: "text/plain", body: "Not found" };
