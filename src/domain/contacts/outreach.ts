/** What a supporter can begin from their own phone. The app never learns how it ended. */
export const OUTREACH_KINDS = ["call", "text", "draft", "share", "copy"] as const;

export type OutreachKind = (typeof OUTREACH_KINDS)[number];

/** As `private.is_personal_token`. */
export const PERSONAL_TOKEN = /^p[0-9a-f]{32}$/;

export function newPersonalToken(): string {
  return `p${crypto.randomUUID().replaceAll("-", "")}`;
}

/** The referral code credits the supporter even if the token never reaches the server. */
export function personalLink(origin: string, token: string, referralCode?: string): string {
  const query = new URLSearchParams({ token, ...(referralCode && { ref: referralCode }) });
  return `${origin}/invitation?${query}`;
}

/** The address is escaped too: a `?` in it would otherwise add headers. */
export function draftAddress(email: string, subject: string, body: string): string {
  const to = encodeURIComponent(email).replace("%40", "@");
  const text = encodeURIComponent(body.replaceAll("\n", "\r\n"));
  return `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${text}`;
}
