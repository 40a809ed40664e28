import { any, inTurn, type Language, only, phrases, wordSet, words } from "./language.ts";

const TEXTS = any(`texts?, messages?, texting, messaging, sms, spam, alerts, notifications, updates,
  reminders, communications?, solicitations?, subscription, political ads`);

const ADJECTIVE =
  any(`all, any, of, the, these, those, this, your, my, more, further, future, other,
  another, political, campaign, text, damn, dam, goddamn, stupid, annoying, fucking, effing,
  constant, endless, unsolicited, unwanted, so many, such`);

const OUR_TEXTS = `(?:${ADJECTIVE} )*${TEXTS}`;

/** The request is over: what is left of the clause is no object of its verb. */
const DONE = `(?=$| ${any(`please, thanks?, now, asap, immediately, again, anymore, any more, ever,
  already, or, i, im, stop, no more`)}\\b)`;

const PHONE = `${any("my, this, our, his, her, that")} ${words(2)}${any("number, phone, cell")}`;
const ME = any(`me, us, ${PHONE}, here`);
const WHOM = any(`me, us, him, her, ${PHONE}, my name, my info, my information, my contact`);

/** Other lists have other business: "take me off the sign list". */
const OTHER_LIST = any("signs?, volunteers?, shifts?, wait, waiting, rsvp, voter");
const ANY_LIST = any("lists?, data ?base, contacts, system, records, rolls, chain, thread, group");
const LIST = `(?!${words(2)}${OTHER_LIST}\\b)${words(4)}${ANY_LIST}`;

const OFF_WHAT = any(`${LIST}, ${OUR_TEXTS}, ${any("this, these, here, it, everything")}${DONE},
  this ${any("thing, crap, shit, stuff")}`);

// A last "stop" after one of these belongs to its sentence: "at the bus stop", "it has to stop".
const BEFORE_A_NOUN = `\\b${any(`the, an?, this, that, your, her, his, our, my, at, for,
  on`)} ${words(2)}`;
const JOINS_STOP = `\\b${any(`to, and, or, not, never, it, they, we, i, you, bus, truck, full, non,
  next, last`)} `;

const STUFF =
  any(`${OUR_TEXTS}, ${any("these, this, those, them, anything, more, any more, things")}${DONE},
  anything else, ${words(2)}${any("stuff, crap, shit, junk, garbage, nonsense, bs, propaganda")}`);

const STOP = any("stop, quit, cease, discontinue");
const NOT_AN_ORDER = `(?<!\\b${any("i, we, they, why, you, if")} )`;
const DO_NOT = `${NOT_AN_ORDER}${any("dont, do not, never")}(?: you)?(?: ever)?`;
/** After one of these, a closing "stop" is part of the sentence: "I hope the tariffs stop". */
const GOVERNS_STOP =
  any(`will, wont, would, can, cant, could, couldnt, must, should, did, didnt, does,
  doesnt, dont, make, made, lets?, gonna, gotta, help, better, never, hope, wish, until, when,
  where, what`);
const WANT = any("want, wish, need, care, like, consent, agree");
const OPT_OUT = `(?:^|${any("i, im, we, please, to, do i, can i, i am")} )opt(?:ing)? out`;
const NOT_THEIR_SLIP = `(?<!\\b${any("gave, sent, put, wrote, typed, entered")} ${words(3)})`;

const DENIAL = any("dont, not, never, didnt, wont, cant, cannot, couldnt, doesnt, did you");
const MEAN = any("want, mean, meant, wish, need, have, trying, asking, ask, going");

export const english: Language = {
  code: "en",

  filler:
    wordSet(`please kindly just now already right immediately asap thanks thank you and to 2 it
    me all ok okay hi hey hello oh omg ugh geez dude sorry but so seriously really yes pretty damn
    dammit fucking hell ffs lol bye goodbye forever again reply`),

  alone: only(`(?:no )?stop, stopall, stopp?ed, quit, unsubscribed?, unenroll, opt(?:ing|ed)? out,
    revoked?, no more, (?:i |im |i am |we are |were )?(?:not|no longer) interested, uninterested,
    go away, knock off, cut out, (?:f|eff|fuck|piss|buzz|bug|screw) off, get lost,
    cease(?: desist)?, discontinue, dnc list,
    no ${any("texts?, texting, messages, contact")}, (?:i )?want (?:out|off),
    stop (?:end|cancel|(?:with )?(?:this|that)(?: (?:nonsense|crap|shit|bs))?)`),

  onlyAlone: only(`stop, end, quit, cancell?, remove, delete, enough, block(?:ed)?, spam, arrete?,
    atop, stahp, wrong no`),

  phrases: phrases(
    // "Stop", and then a new sentence with no punctuation before it.
    `^(?:please )?stop ${any(`i, im, ive, id, ill, we, were, you, youre, no, not, never, dont,
      do not, wrong, or, because, this is, thats, its, he, she, hes, shes, who, why, please,
      thanks?, already, moved, voted`)}`,
    // The same before it, where "stop" can be neither the sentence's verb nor a place.
    `^(?!.*\\b${GOVERNS_STOP}\\b)(?:\\w+ ){3,}(?<!${BEFORE_A_NOUN}|${JOINS_STOP})stop$`,
    `${any("republican, democrat, conservative, liberal, voted, interested")} stop$`,
    `${any(`please, just, said, say, saying, typed, texted, replied, god, gods? sakes?,
      (?:can|could|will|would) you(?: guys| people| all)?, make (?:it|this|these),
      you (?:guys |people |all )?(?:need to|have to|must|should|can),
      (?:told|asked|asking|telling|want) you to,
      i want to, like to, how do i`)} stop(?: it| this)?${DONE}`,

    inTurn(
      any(`${STOP}, end, cancel, halt, enough, turn off, block`),
      `(?:with |of )?${OUR_TEXTS}(?! ${any("and, while")} driv)`,
    ),
    `${STOP} ${any(`calling, contacting, bothering, bugging, harr?ass?ing, spamming, pestering,
      annoying, emailing, writing(?: to)?, blowing up, reaching out(?: to)?`)}(?: ${ME}|${DONE})`,
    inTurn(
      STOP,
      `(?:${any("calling, emailing")} (?:me )?)+${any("and, or")}`,
      any("texting, messaging"),
    ),
    `${STOP} asking ${any("me, us")} for ${any("money, donations")}`,
    `${STOP} ${any("sending, send, getting, receiving")}(?: (?:to )?${ME}| ${STUFF}|${DONE})`,
    inTurn(
      any(`${STOP}, end, cancel`),
      `${any("these, all, all of this, all this, all contact, everything")}${DONE}`,
    ),
    inTurn(
      any("refrain from, stop with, you not"),
      `${any("text(?:ing)?, messag(?:e|ing), contact(?:ing)?")}(?: ${ME}|${DONE})`,
    ),
    inTurn(
      any("not interested in, done with, tired of, sick of"),
      `(?:getting |receiving )?${OUR_TEXTS}`,
    ),
    `${TEXTS} ${any("to, must, need to, have to, should")} ${any("stop, end")}`,

    `${DO_NOT} ${any(`text, message, contact, bother, spam, write(?: to)?, reply to, call or text,
      text or call`)}(?: ${ME}(?! ${any("before, after, during, at night")}\\b)|${DONE})`,
    `${DO_NOT} send(?: ${ME})? ${STUFF}`,
    inTurn(
      any("no more, no further, no longer"),
      `(?:(?:emails|calls) (?:or|and) )?${any(`${OUR_TEXTS}, contact, of these${DONE}`)}`,
    ),
    inTurn(
      any("dont, do not, no longer"),
      WANT,
      `(?:to |for )?${any(`(?:(?:get|receive|see) )?${OUR_TEXTS}(?! to stop| to end),
        (?:(?:get|receive) )?(?:any )?(?:more |anymore )?(?:of )?${any("these, this, them")}${DONE},
        (?:get|receive) (?:anything|any more|anymore), hear from you,
        be ${any("contacted, texted, bothered, messaged")}, be on ${LIST},
        you (?:to )?${any("text, texting, contact, contacting, messaging")}`)}`,
    ),
    `rather ${any(`not (?:get|receive) ${STUFF},
      you ${any("not, didnt")} ${any("text, contact, message")}`)}`,
    inTurn(
      any("never, didnt, did not"),
      any("sign(?:ed)? up, ask(?:ed)?, agreed?, subscribed?"),
      any("for, to"),
      STUFF,
    ),

    any(`unsubscribe, opt ${WHOM} out`),
    `${OPT_OUT}(?: ${any("of, from")} ${OFF_WHAT}|${DONE})`,
    `${any("revoke, withdraw, revoking, withdrawing")} ${words(1)}${any("consent, permission")}`,
    inTurn(
      any("taken?, get, cross, leave, want"),
      `${any(`off, ${WHOM} off, ${WHOM} out, (?<=want )out`)}(?: of)?`,
      OFF_WHAT,
    ),
    `take ${WHOM} off?${DONE}`,
    `take ${WHOM} of ${LIST}`,
    inTurn(
      `${any("removed?, deleted?, erase, drop, dropped, purge")}(?: ${WHOM})?`,
      any("from, off(?: of)?"),
      OFF_WHAT,
    ),
    `${any("remove, delete, erase")} ${WHOM}${DONE}`,
    `${any("like, want, need")} to be ${any("removed, taken off, unsubscribed")}${DONE}`,
    `${any("lose, loose, forget")} ${PHONE}`,
    `${any("do not, dont, no")} ${any("call, text, contact")} ${any("list, registry")}`,
    `leave ${any("me, us")} ${any(`${words(2)}alone, be`)}`,

    `${NOT_THEIR_SLIP}wrong (?:phone |cell )?number(?! of| for)`,
    inTurn(
      `(?:^|${any("have, got, reached, texting, texted, sorry")} (?:the |a )?)wrong`,
      `${any("person, guy, lady, phone")}(?! ${any("in, for")}\\b)`,
    ),
    `${any("not, isnt, no longer")} ${words(1)}${any("his, her, their, \\w+s")} (?:phone )?number`,
    `${PHONE} ${any("doesnt, does not, no longer")} belongs?`,
  ),

  negation: new RegExp(
    `\\b${DENIAL} (?:ever |want ${any("the, your, these")} |${MEAN} (?:you )?to )?$`,
  ),

  beyondTexts: phrases(
    any(`(?:e ?)?mail\\w*, call(?:s|ing)?, doors?, knock(?:ing)?, house, data, info(?:rmation)?,
      passed, died, dead, deceased`),
  ),

  start: only("start, unstop, restart, resubscribe"),
  help: only("help, info"),
};
