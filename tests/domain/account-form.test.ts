import { expect, test } from "vitest";
import { checkAccount, EMPTY_ACCOUNT, mainFault } from "#domain/accounts/account-form.ts";
import { withInvitee } from "#domain/messages/invitee.ts";

const form = {
  ...EMPTY_ACCOUNT,
  firstName: "Pat",
  lastName: "Lee",
  email: " pat@example.com ",
  state: "ia",
  password: " secret ",
  confirmPassword: " secret ",
};

const SHOWN = Object.keys(form).filter((field) => field !== "currentPassword");

test("an e-mail is trimmed, and a password never is", () => {
  expect(checkAccount(form, SHOWN).value).toEqual({
    ...form,
    email: "pat@example.com",
    state: "IA",
  });
});

test.for([
  [{ firstName: "  " }, "firstName", "missing"],
  [{ email: "" }, "email", "missing"],
  [{ email: "pat@example" }, "email", null],
  [{ password: "" }, "password", "noPassword"],
  [{ password: "12345" }, "password", "shortPassword"],
  [{ password: "é".repeat(37), confirmPassword: "é".repeat(37) }, "password", null],
  [{ confirmPassword: "secret" }, "confirmPassword", "mismatch"],
  [{ phone: "555-0134" }, "phone", null],
  [{ smsConsent: true }, "phone", null],
  [{ zipCode: "5001" }, "zipCode", null],
])("%j is marked at %s, and announced as %s", ([change, field, fault]) => {
  const values = { ...form, ...change };
  const { errors } = checkAccount(values, SHOWN);
  expect(errors).toHaveProperty(field);
  expect(mainFault(values, errors)).toBe(fault);
});

test("a field that is not shown is not asked for", () => {
  expect(checkAccount({ ...EMPTY_ACCOUNT, email: "pat@example.com" }, ["email"]).ok).toBe(true);
});

test("an address that is added twice is invited once", () => {
  const again = { name: "Patricia", email: "PAT@example.com" };
  expect(withInvitee([{ name: "Pat", email: "pat@example.com" }], again)).toEqual([again]);
});
