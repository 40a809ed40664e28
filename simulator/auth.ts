import type { Tokens } from "#backend/session-store.ts";

const LIFETIME_MS = 3_600_000;

/** The latest refresh token works, and so does the one before, as in Supabase's Auth. */
type Session = { person: string; turn: number; isRevoked: boolean };

/** Stands in for Auth, whose tokens would go by the real clock. */
export class Auth {
  readonly #sessions: Session[] = [];
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  signIn(person: string, receivedAt: number): Tokens {
    const number = this.#sessions.push({ person, turn: 0, isRevoked: false }) - 1;
    const { access_token: access, refresh_token: refresh } = this.#grant(number);
    return { access, refresh, receivedAt, lifetimeMs: LIFETIME_MS };
  }

  revokeSessionsOf(person: string): void {
    for (const session of this.#sessions) session.isRevoked ||= session.person === person;
  }

  revokeAllSessions(): void {
    for (const session of this.#sessions) session.isRevoked = true;
  }

  refresh(token: string): Response {
    const [number = -1, turn = -1] = token.split(".").map(Number);
    const session = this.#sessions[number];
    if (!session || session.isRevoked || turn < session.turn - 1) {
      return Response.json({ error_code: "refresh_token_not_found" }, { status: 400 });
    }
    session.turn = turn + 1;
    return Response.json(this.#grant(number));
  }

  /** Null once the token has expired, or its session has ended. */
  bearerOf(token: string): string | null {
    const [number = -1, expiresAt = 0] = token.split(".").map(Number);
    const session = this.#sessions[number];
    return session && !session.isRevoked && expiresAt > this.#now() ? session.person : null;
  }

  #grant(number: number) {
    return {
      access_token: `${number}.${this.#now() + LIFETIME_MS}`,
      refresh_token: `${number}.${this.#sessions[number]?.turn}`,
      expires_in: LIFETIME_MS / 1000,
    };
  }
}
