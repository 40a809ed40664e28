import { expect, test } from "vitest";
import { suggestEmail } from "#domain/forms/email-hint.ts";

test.for(["gmial.com", "gmai.com", "gmaill.com", "gnail.com", "gmail.con", "GMAIL.CO", "gmailcom"])(
  "%s is taken for a slip, and the mailbox is kept as typed",
  (domain) => expect(suggestEmail(`Pat.Lee@${domain}`)).toBe("Pat.Lee@gmail.com"),
);

test.for(["pat@gmail.com", "pat@GMail.com", "pat@ymail.com", "pat@farm.coop", "pat@", "gmial.com"])(
  "%s gets no hint",
  (email) => expect(suggestEmail(email)).toBeNull(),
);
