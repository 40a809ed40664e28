import { expect, test } from "vitest";
import { sitePath } from "#domain/content/site-path.ts";

test("a path of this site is kept, with its query and fragment", () => {
  expect(sitePath("/dashboard/contacts?q=pat#top")).toBe("/dashboard/contacts?q=pat#top");
});

test.for([
  null,
  "",
  "capture",
  "https://other.test/",
  "//other.test",
  "/\\other.test",
  "/\t/other.test",
  "/.//other.test",
  "javascript:alert(1)",
  "//",
])("%j is no path of this site", (from) => expect(sitePath(from)).toBeNull());
