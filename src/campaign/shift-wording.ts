import { campaign } from "./campaign.ts";

/** What a message about a shift has to tell. */
export type ShiftNews =
  | "booked"
  | "waiting"
  | "moved_up"
  | "changed"
  | "changed_while_waiting"
  | "cancelled"
  | "cancelled_one"
  | "called_off"
  | "reminder"
  | "reminder_once_confirmed";

type Words = {
  heading: string;
  /** Before the time and the place. */
  opening: string;
  /** The button's label. A text has it before the link. */
  action: string;
};

const CHANGE = "Change or cancel";
const CONFIRM = "Confirm or cancel";

const news: Record<ShiftNews, Words> = {
  booked: {
    heading: "You're signed up",
    opening: "Thank you. We have saved you a place.",
    action: CHANGE,
  },
  waiting: {
    heading: "You're on the waiting list",
    opening: "This shift is full. If a place opens for you, we will tell you.",
    action: CHANGE,
  },
  moved_up: {
    heading: "A place opened for you",
    opening: "You are off the waiting list. Please tell us whether you can still come.",
    action: CONFIRM,
  },
  changed: {
    heading: "Your shift has changed",
    opening: "You still have your place. Please check the time and the details.",
    action: CONFIRM,
  },
  changed_while_waiting: {
    heading: "A shift has changed",
    opening: "You are still on its waiting list. Please check the time and the details.",
    action: CHANGE,
  },
  cancelled: {
    heading: "You're no longer signed up",
    opening: "Your name is off this shift. We hope to see you at another.",
    action: "Choose another shift",
  },
  cancelled_one: {
    heading: "You're off one shift",
    opening: "You have a place on another shift of this event. Your name is off this one:",
    action: "See your shifts",
  },
  called_off: {
    heading: "Cancelled",
    opening: "We are sorry: this shift will not take place.",
    action: "Choose another shift",
  },
  reminder: {
    heading: "Are you still coming?",
    opening: "Your shift is almost here. Please confirm, so that the host can count on you.",
    action: CONFIRM,
  },
  reminder_once_confirmed: {
    heading: "See you soon",
    opening: "Your shift is almost here. Thank you for confirming.",
    action: CHANGE,
  },
};

export const shiftWording = {
  news,
  note: `You are getting this because this address was given for a shift with ${campaign.name}.`,
  /** What staff start from. */
  invitation: (title: string, day: string, place: string) => ({
    subject: `Join us: ${title}`,
    content: `We would love to have you at ${title}.\n\n${day}\n${place}\n\nSigning up takes a minute, and needs no account.`,
    text: `${campaign.name}: Join us at ${title} on ${day}.`,
  }),
  thanks: {
    heading: "Thank you",
    opening: (title: string) => `Thank you for coming to ${title}. It made a difference.`,
    booked: { lead: "You are signed up for this one next:", action: "See the event" },
    suggested: { lead: "Will you join us again? This one is next:", action: "Sign up" },
    none: { lead: "We hope to see you again.", action: "See what's coming" },
  },
};
