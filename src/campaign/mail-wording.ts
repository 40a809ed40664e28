import type { Role } from "#domain/accounts/team-invitation.ts";
import { plural } from "#domain/formats/text.ts";
import { campaign } from "./campaign.ts";
import { mapSettings } from "./map-settings.ts";

export type MailWords = {
  subject: string;
  heading: string;
  paragraphs: string[];
  /** The button's label. */
  action: string;
  /** Small print: why this person got it. */
  note: string;
};

type Name = string | null | undefined;

/** E-mail cannot read theme.css. */
export const mailColors = {
  brand: campaign.themeColor,
  onBrand: "#fbf8f1",
  accent: "#ffc24b",
  page: "#f6f3ec",
  rule: "#e2ddd0",
  ink: "#111a2b",
  muted: "#434c5e",
};

export function greeting(firstName: Name): string {
  return firstName ? `Hi ${firstName},` : "Hello,";
}

function announcement(subject: string, content: string, action: string): MailWords {
  return {
    subject,
    heading: subject,
    paragraphs: content.split(/\n\s*\n/),
    action,
    note: `You are getting this because you agreed to e-mail from ${campaign.name}.`,
  };
}

/** `write` is given the name by which the supporter is called. */
function fromSupporter(
  firstName: Name,
  inviterName: string,
  write: (inviter: string) => Omit<MailWords, "note">,
): MailWords {
  const inviter = inviterName || "A neighbor";
  const words = write(inviter);
  return {
    ...words,
    paragraphs: [greeting(firstName), ...words.paragraphs],
    note: `${inviter} gave us your address to send this. It does not sign you up for anything.`,
  };
}

export function invitesYou(inviterName: string, role: Role): string {
  const asWhat = role === "staff" ? "as a staff member" : "as an activist";
  return `${inviterName || "Our staff"} invited you to join ${campaign.name} ${asWhat}.`;
}

const APPLIED = "You are getting this because you applied to be a precinct captain.";

export const mailWording = {
  footer: [
    `Paid for by ${campaign.committee}.`,
    campaign.postalAddress,
    ...(campaign.isSample ? ["This is a sample campaign, and its candidate is fictional."] : []),
  ],
  unsubscribe: "Unsubscribe",
  orTypeCode: "Or type this code where you asked for it:",
  orJoin: `Join ${campaign.name}`,
  /** For an invitation whose sender wrote nothing. */
  defaultInvitation: `I've joined this campaign for ${mapSettings.title}, and I'd be glad to have you with us.`,
  defaultReminder: "In case my invitation got buried: I'd still be glad to have you with us.",
  /** The small print of an invitation that staff sent to a whole precinct. */
  bulkNote: "A volunteer gave the campaign your address. This does not sign you up for anything.",
  defaultQuiz: "I thought you might enjoy this one. See how you do!",

  verification: (firstName: Name): MailWords => ({
    subject: `Confirm your email for ${campaign.name}`,
    heading: "Confirm your email",
    paragraphs: [
      greeting(firstName),
      "Thank you for joining. Confirm that this address is yours, and you can start inviting " +
        "your friends and neighbors.",
    ],
    action: "Confirm my email",
    note: "If you did not sign up, ignore this e-mail and the address stays unconfirmed.",
  }),

  newAddress: (firstName: Name): MailWords => ({
    subject: `Confirm your new email for ${campaign.name}`,
    heading: "Confirm your new email",
    paragraphs: [
      greeting(firstName),
      "You asked to move your account to this address. Confirm it where you are logged in, and " +
        "from then on you log in with this one.",
    ],
    action: "Confirm my new email",
    note: "If you did not ask, ignore this e-mail and give its code to nobody.",
  }),

  addressChanging: (firstName: Name, newEmail: string): MailWords => ({
    subject: `A change of email was asked for at ${campaign.name}`,
    heading: "Is your address changing?",
    paragraphs: [
      greeting(firstName),
      `Someone with your password asked to move your account to ${newEmail}. It moves once that ` +
        "address is confirmed.",
    ],
    action: "Open My Account",
    note: "If it was not you, change or reset your password now, which stops the move.",
  }),

  addressChanged: (firstName: Name, newEmail: string): MailWords => ({
    subject: `Your email for ${campaign.name} was changed`,
    heading: "Your address was changed",
    paragraphs: [greeting(firstName), `Your account has moved to ${newEmail}. Log in with that.`],
    action: "Contact the campaign",
    note: "If it was not you, someone has your password. Tell the campaign now.",
  }),

  subscribeAgain: (): MailWords => ({
    subject: `Do you want e-mail from ${campaign.name} again?`,
    heading: "Subscribe again?",
    paragraphs: [
      "This address had been taken off our list, and has now been signed up again. " +
        "If that was you, confirm it within a week and you are back on the list.",
    ],
    action: "Subscribe again",
    note: "If it was not you, ignore this e-mail and you stay unsubscribed.",
  }),

  passwordReset: (): MailWords => ({
    subject: `Reset your password for ${campaign.name}`,
    heading: "Reset your password",
    paragraphs: ["Someone asked to reset the password of your account. If that was you, go ahead."],
    action: "Choose a new password",
    note: "If it was not you, ignore this e-mail and your password stays as it is.",
  }),

  signIn: (): MailWords => ({
    subject: `Your sign-in code for ${campaign.name}`,
    heading: "Confirm your new device",
    paragraphs: [
      "Someone signed in with your password and asked to open the Command Center. " +
        "The code below works once, for 15 minutes. Give it to nobody.",
    ],
    action: "Open the Command Center",
    note: "If it was not you, someone has your password. Reset it now, which signs them out.",
  }),

  welcome: (firstName: Name): MailWords => ({
    subject: `Welcome to ${campaign.name}`,
    heading: "We're glad you're here",
    paragraphs: [
      greeting(firstName),
      "This campaign runs on neighbors talking to neighbors, and now you are one of them.",
      "A good first step takes five minutes: find your precinct, then think of three people who " +
        "would want to hear from you, and invite them.",
    ],
    action: "Open my dashboard",
    note: "You are getting this because you have just confirmed your account.",
  }),

  invitation(firstName: Name, inviterName: string, issueTitle: string | null): MailWords {
    const cause = issueTitle ? ` and back “${issueTitle}”` : "";
    return fromSupporter(firstName, inviterName, (inviter) => ({
      subject: `${inviter} invited you to join ${campaign.name}`,
      heading: "You're invited",
      paragraphs: [`${inviter} would like you to join ${campaign.name}${cause}, and writes:`],
      action: "Accept the invitation",
    }));
  },

  reminder: (firstName: Name, inviterName: string) =>
    fromSupporter(firstName, inviterName, (inviter) => ({
      subject: `A reminder from ${inviter}: join ${campaign.name}`,
      heading: "Your invitation is still open",
      paragraphs: [`${inviter} still hopes that you will join ${campaign.name}, and writes:`],
      action: "Accept the invitation",
    })),

  sharedIssue: (
    firstName: Name,
    inviterName: string,
    issue: { title: string; description: string },
  ) =>
    fromSupporter(firstName, inviterName, (inviter) => ({
      subject: `${inviter} shared “${issue.title}” with you`,
      heading: issue.title,
      paragraphs: [
        `From ${campaign.name}: ${issue.description}`,
        `${inviter} thought of you, and writes:`,
      ],
      action: "Read where we stand",
    })),

  sharedQuiz: (firstName: Name, inviterName: string, title: string, hasJoined: boolean) =>
    fromSupporter(firstName, inviterName, (inviter) => ({
      subject: `${inviter} invited you to take the quiz “${title}”`,
      heading: title,
      paragraphs: [`${inviter} would like you to try this quiz from ${campaign.name}, and writes:`],
      action: hasJoined ? "Take the quiz" : "Join and take the quiz",
    })),

  newsletter: (subject: string, content: string) =>
    announcement(subject, content, "Read more from the trail"),

  campaignUpdate: (subject: string, content: string) =>
    announcement(subject, content, "Get involved"),

  eventInvitation: (subject: string, content: string): MailWords =>
    announcement(subject, content, "See the shifts and sign up"),

  teamInvitation: (inviterName: string, role: Role): MailWords => ({
    subject: `You're invited to join the team at ${campaign.name}`,
    heading: "Join the team",
    paragraphs: [
      greeting(null),
      invitesYou(inviterName, role),
      "The link works once, for seven days. It is meant for you alone, so please do not pass it on.",
    ],
    action: "Create my account",
    note: "If you were not expecting this, ignore it. It does not sign you up for anything.",
  }),

  applicationApproved: (firstName: Name, precinct: string): MailWords => ({
    subject: `You are now a captain of ${precinct}`,
    heading: "Your application was approved",
    paragraphs: [
      greeting(firstName),
      `Thank you for stepping up. You are now a captain of ${precinct}, and can look after ` +
        "everyone there who has met the campaign.",
    ],
    action: "Open my precinct",
    note: APPLIED,
  }),

  applicationDeclined: (firstName: Name, precinct: string, hasNote: boolean): MailWords => ({
    subject: `Your application to captain ${precinct}`,
    heading: "About your application",
    paragraphs: [
      greeting(firstName),
      `Thank you for offering to captain ${precinct}. We have not approved your application this ` +
        "time. You are welcome to apply again, and to go on inviting your neighbors.",
      ...(hasNote ? ["Our staff wrote:"] : []),
    ],
    action: "See the precinct",
    note: APPLIED,
  }),

  pressInquiries(count: number): MailWords {
    const news = plural(count, "new press inquiry", "new press inquiries");
    return {
      subject: news,
      heading: "The press is asking",
      paragraphs: [`The inbox has ${news}. The site promises an answer within 24 hours.`],
      action: "Open the inbox",
      note: "You are getting this because you are on the staff. It comes at most once an hour.",
    };
  },

  sendingPaused({ title, sentences }: { title: string; sentences: string[] }): MailWords {
    return {
      subject: title,
      heading: title,
      paragraphs: sentences,
      action: "Open Messages",
      note: "You are getting this because you are on the staff.",
    };
  },
};
