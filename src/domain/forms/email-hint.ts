const COMMON_DOMAINS = [
  "gmail.com",
  "yahoo.com",
  "hotmail.com",
  "outlook.com",
  "icloud.com",
  "aol.com",
  "comcast.net",
  "mchsi.com",
  "netins.net",
  "iastate.edu",
];

/** Real providers that are one slip away from a common one. */
const LOOKALIKES = ["mail.com", "email.com", "ymail.com", "aon.com", "cloud.com", "astate.edu"];

/** One letter wrong, missing or extra, or two swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  let start = 0;
  while (start < typed.length && typed[start] === meant[start]) start++;
  const [rest, meantRest] = [typed.slice(start), meant.slice(start)];
  return (
    rest.slice(1) === meantRest.slice(1) ||
    rest.slice(1) === meantRest ||
    rest === meantRest.slice(1) ||
    `${rest[1]}${rest[0]}${rest.slice(2)}` === meantRest
  );
}

/** The address that was probably meant, or null when this one looks right. */
export function suggestEmail(email: string): string | null {
  const [mailbox, typed, ...extra] = email.trim().split("@");
  if (!mailbox || !typed || extra.length > 0) return null;

  const domain = typed.toLowerCase();
  if (COMMON_DOMAINS.includes(domain) || LOOKALIKES.includes(domain)) return null;
  const meant = COMMON_DOMAINS.find((common) => isOneSlipFrom(domain, common));
  return meant ? `${mailbox}@${meant}` : null;
}
