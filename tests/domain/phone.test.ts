import { expect, test } from "vitest";
import { callAddress, textAddress } from "#domain/formats/phone.ts";

test.for([
  ["+1 (712) 555-0134", "tel:+17125550134"],
  ["1-712-555-0134", "tel:+17125550134"],
  ["712.555.0134 Ext. 12", "tel:+17125550134,12"],
  ["555-0134", "tel:5550134"],
  ["(+45) 12 34 56 78", "tel:+4512345678"],
])("%s is called as %s", ([phone, address]) => {
  expect(callAddress(phone)).toBe(address);
});

test("a text goes to the number without its extension", () => {
  expect(textAddress("712-555-0134 x12", "a&b")).toBe("sms:+17125550134?&body=a%26b");
});
