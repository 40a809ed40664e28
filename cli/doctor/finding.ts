import type { Api } from "../with-campaign.ts";

export type Finding = { verdict: "ok" | "fix" | "unchecked"; text: string };

export type Deployment = Api & {
  isHosted: boolean;
  publishableKey: string;
  siteUrl: string;
  accessToken: string | undefined;
  /** For the site and Supabase's Management API. `fetch` may reach only the campaign's API. */
  fetchOutside: typeof fetch;
};

export const unchecked = (text: string): Finding[] => [{ verdict: "unchecked", text }];

/** Each problem that is there, or else `allWell`. */
export function findings(allWell: string, problems: Array<string | false | null>): Finding[] {
  const found = problems.flatMap((text): Finding[] => (text ? [{ verdict: "fix", text }] : []));
  return found.length > 0 ? found : [{ verdict: "ok", text: allWell }];
}

/** A doctor's request must not hang on what it is there to report. */
export function patiently(init: RequestInit = {}): RequestInit {
  return { ...init, signal: AbortSignal.timeout(20_000) };
}
