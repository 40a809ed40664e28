/**
 * Oldest first. `sha256` covers the name and the bytes of every migration up to `lastVersion`.
 * Add a line with each release: tests/schema/releases.test.ts gives the digest.
 */
export const RELEASES = [
  {
    name: "0.1.0",
    lastVersion: "20261201006010",
    sha256: "6cd2c39e888cf5d2f33f713cd66d849084f17c8fe490aedc73d0fcd7b2197b40",
  },
];

export function isReleased(version: string): boolean {
  return RELEASES.some(({ lastVersion }) => version <= lastVersion);
}
