import { readdirSync, readFileSync } from "node:fs";

const FIXTURES = new URL("../../tests/fixtures/", import.meta.url);

/** `npm run fixtures` lists each release's migrations, and a test holds them to their digests. */
export function isReleased(file: string): boolean {
  return readdirSync(FIXTURES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .some(({ name }) => readFileSync(new URL(`${name}/migrations.txt`, FIXTURES)).includes(file));
}
