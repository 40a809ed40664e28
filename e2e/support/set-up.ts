import { buildIfStale } from "../../cli/build.ts";

/** Before the workers start, or each would build at once. */
export default function buildOnce(): void {
  buildIfStale();
}
