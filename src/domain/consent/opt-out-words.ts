// Whoever types an address or a number may not be its owner. So all are told the same of an earlier
// opt-out, in words that are true whether or not there was one.

export const IF_UNSUBSCRIBED =
  "If you unsubscribed before, e-mail starts again only when you confirm by a link that we send.";

export const IF_STOPPED =
  "If you told us to stop texting this number, reply START to any of our texts to get them again.";
