// A turf's code and a launch's look alike. Each QR code holds a link to the page that takes it.

export type CodeLink = { kind: "turf" | "launch"; code: string };

export function codePath({ kind, code }: CodeLink): string {
  return `/${kind === "turf" ? "doors" : "launch"}?${new URLSearchParams({ code })}`;
}

/** Null for any other link. The launch's page alone has an empty code. */
export function readCodeLink(link: string): CodeLink | null {
  const [, page, query] =
    /^(?:https?:\/\/[^/]+)?\/(doors|doors\/turf|launch)\/?(?:\?([^#]*))?(?:#|$)/.exec(link) ?? [];
  const code = new URLSearchParams(query).get("code") ?? "";
  if (page === "launch") return { kind: "launch", code };
  return code ? { kind: "turf", code } : null;
}

/** "ABCD-EFGH" */
export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
