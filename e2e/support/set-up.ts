import { buildIfStale } from "../../cli/build.ts";
import { seedDemo } from "./demo.ts";

/** Before the workers start, or each would do the same at once. */
export default function setUp(): Promise<() => void> {
  buildIfStale();
  return seedDemo();
}
