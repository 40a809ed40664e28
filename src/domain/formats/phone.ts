/** One spelling for each number: its digits, with no extension and no leading 1. */
export function phoneKey(phone: string): string {
  return phone.replace(/[a-zA-Z].*|\D/gs, "").replace(/^1(?=\d{10}$)/, "");
}

function unpunctuated(phone: string): string {
  return phone.replace(/[ ().-]/g, "");
}

/** Ten digits, perhaps after a 1, or 8 to 15 after a + and another country's code. */
export function isPhone(text: string): boolean {
  const bare = unpunctuated(text);
  return text.length <= 40 && /^((\+?1)?\d{10}|\+[2-9]\d{7,14})(([xX]|[eE]xt)\d{1,6})?$/.test(bare);
}

/** The same as `private.is_textable`. */
export function isTextable(text: string): boolean {
  return text.length <= 40 && /^(\+?1)?[2-9]\d{9}$/.test(unpunctuated(text));
}

/** As phones and providers dial it: "+17125550134". A local number or a short code has no country. */
export function dialable(phone: string): string {
  const key = phoneKey(phone);
  if (/^\+[2-9]/.test(unpunctuated(phone))) return `+${key}`;
  return key.length === 10 ? `+1${key}` : key;
}

/** A comma makes the dialer pause before an extension. */
export function callAddress(phone: string): string {
  const extension = /(?:ext|x)(\d+)$/i.exec(unpunctuated(phone))?.[1];
  return `tel:${dialable(phone)}${extension ? `,${extension}` : ""}`;
}

/** Android reads the body after a `?`, and older iPhones after a `&`. */
export function textAddress(phone: string, body: string): string {
  return `sms:${dialable(phone)}?&body=${encodeURIComponent(body)}`;
}
