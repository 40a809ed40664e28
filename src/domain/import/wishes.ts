// What a file says about who may be reached, and how. Each column is a wish for its own channel.

export const CHANNELS = {
  email: "e-mail",
  call: "calls",
  text: "texts",
  mail: "mail",
  door: "visits",
} as const;

export type Channel = keyof typeof CHANNELS;

export const WISH_LABELS = {
  doNotContact: "Do not contact",
  doNotEmail: "Do not e-mail",
  doNotCall: "Do not call",
  doNotText: "Do not text",
  doNotMail: "Do not send mail",
  doNotVisit: "Do not knock",
  deceased: "Deceased",
  mayContact: "May be contacted",
  optIn: "May be e-mailed (opt-in)",
  mayCall: "May be called",
  mayText: "May be texted",
} as const;

export type WishField = keyof typeof WISH_LABELS;

export type Wishes = {
  /** Every channel, for someone who has died. */
  refused: Channel[];
  isDeceased: boolean;
  /** Cells that were neither yes nor no. Each is taken as a refusal, which bothers nobody. */
  unclear: string[];
};

const EMAIL = "(?:all|bulk|mass|marketing)?emails?(?:marketing(?:information)?)?|newsletters?";
const CALL = "(?:tele)?phone(?:calls?)?|(?:robo)?calls?";
const TEXT = "sms|texts?|texting|textmessages?|mobile";
const WHEN = "(?:time|date|at|on|timestamp|datetime|flag)?";
const OUT = `(?:opt(?:ed)?out|unsub(?:scribed?)?)${WHEN}`;

const refusalOf = (channel: string) =>
  `(?:is|has)?(?:(?:donot|dont|no|never)(?:send)?(?:${channel})(?:flag)?|(?:${channel})${OUT}|${OUT}(?:of|from)?(?:${channel}))`;

const permissionFor = (channel: string) =>
  `(?:${channel})(?:opt(?:ed)?in|ok|consent|permission|subscribed|(?:subscription|permission|optin)status)|(?:okto|okayto|may|can|accepts?|opt(?:ed)?in(?:to)?)(?:${channel})`;

/** Whole headers, as `headerKey` spells them. */
export const WISH_SPELLINGS: Array<[WishField, string]> = [
  [
    "doNotContact",
    `${refusalOf("contact|solicit|all")}|dnc(?:flag)?|(?:is|has|global)?opt(?:ed)?out${WHEN}`,
  ],
  [
    "doNotEmail",
    `${refusalOf(EMAIL)}|(?:is|date)?(?:unsub(?:scribed?)?|suppressed)${WHEN}|cleantime`,
  ],
  ["doNotCall", `${refusalOf(CALL)}|federaldonotcall`],
  ["doNotText", refusalOf(TEXT)],
  ["doNotMail", refusalOf("(?:postal|direct)?mail(?:ings?)?|post")],
  ["doNotVisit", refusalOf("knock|walk|visit|canvass")],
  ["deceased", "(?:is|marked)?(?:deceased|dead)(?:flag|date)?|date(?:ofdeath|deceased)|deathdate"],
  ["mayContact", permissionFor("contact")],
  ["optIn", `${permissionFor(EMAIL)}|opt(?:ed)?in|subscribed|(?:can2)?subscriptionstatus`],
  ["mayCall", permissionFor(CALL)],
  ["mayText", permissionFor(TEXT)],
];

const EVERY = Object.keys(CHANNELS) as Channel[];

/** The channels that a column speaks of, and the answer that closes them. */
const MEANINGS: Record<WishField, { channels: Channel[]; refusal: boolean }> = {
  doNotContact: { channels: EVERY, refusal: true },
  doNotEmail: { channels: ["email"], refusal: true },
  doNotCall: { channels: ["call"], refusal: true },
  doNotText: { channels: ["text"], refusal: true },
  doNotMail: { channels: ["mail"], refusal: true },
  doNotVisit: { channels: ["door"], refusal: true },
  deceased: { channels: EVERY, refusal: true },
  mayContact: { channels: EVERY, refusal: false },
  optIn: { channels: ["email"], refusal: false },
  mayCall: { channels: ["call"], refusal: false },
  mayText: { channels: ["text"], refusal: false },
};

export const WISH_FIELDS = Object.keys(MEANINGS) as WishField[];

const YES = /^(?:true|t|yes|y|-?1|1[.,]0+|x|✓|✔|checked|on|sí|si)$/i;
const NO = /^(?:false|f|no|n|0|0[.,]0+|unchecked|off|0000-00-00.*)$/i;
/** The time of an unsubscribe says that there was one. A workbook gives it as a count of days. */
const A_TIME =
  /^(?:\d{1,4}[/. -]\w{1,9}[/. -]\d{1,4}|\d{5}(?:\.\d+)?$|[a-z]{3,9}\.? \d\d?,? \d{4})/i;
const SAYS_OPEN =
  /^(?:subscribed|opt(?:ed)?[ _-]?in|active|ok|implied|express|confirmed|alive|living)$/i;
const SAYS_CLOSED =
  /^(?:(?:un|non-?|not |never )subscribed?|opt(?:ed)?[ _-]?out|cleaned|bounc(?:ed|ing)|spam.*|do not .+|dnc|deceased|dead)$/i;

/** Whether these are the cells of a mailing list's "Status". */
export function isSubscriptionStatus(cells: string[]): boolean {
  return cells.some((cell) => /^(?:unsubscribed|opted out)$/i.test(cell.trim()));
}

/** Null when the cell is neither yes nor no. */
function refuses(cell: string, refusal: boolean): boolean | null {
  if (SAYS_CLOSED.test(cell)) return true;
  if (SAYS_OPEN.test(cell)) return false;
  if (NO.test(cell)) return !refusal;
  return YES.test(cell) || A_TIME.test(cell) ? refusal : null;
}

/** `cells` gives a row's filled cells for a field. An empty cell is no wish. */
export function readWishes(cells: (field: WishField) => string[]): Wishes {
  const answers = WISH_FIELDS.flatMap((field) =>
    cells(field).map((cell) => ({ field, cell, is: refuses(cell, MEANINGS[field].refusal) })),
  );
  const refusals = answers.filter(({ is }) => is !== false);
  return {
    refused: EVERY.filter((channel) =>
      refusals.some(({ field }) => MEANINGS[field].channels.includes(channel)),
    ),
    isDeceased: answers.some(({ field, is }) => field === "deceased" && is),
    unclear: answers.filter(({ is }) => is === null).map(({ cell }) => cell),
  };
}
