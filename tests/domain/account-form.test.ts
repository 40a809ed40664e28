import { expect, test } from "vitest";
import { checkSignIn, checkSignUp } from "#domain/account-form.ts";

const form = {
  firstName: "Pat",
  lastName: "Lee",
  email: " pat@example.com ",
  password: " secret ",
};

test("an e-mail is trimmed, and a password never is", () => {
  expect(checkSignIn(form).value).toEqual({ email: "pat@example.com", password: " secret " });
});

test.for([
  ["12345", /at least 6 characters/],
  ["é".repeat(37), /too long/],
])("the password %j is refused before the server would", ([password, words]) => {
  expect(checkSignUp({ ...form, password }).errors.password).toMatch(words);
});
