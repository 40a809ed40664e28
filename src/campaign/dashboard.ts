export const tickerSettings = {
  /** False takes the ticker off the dashboard. */
  isOn: true,
  title: "Latest Patriots Joining",
  /** Beside the box that agrees to it. */
  consent: "Show my first name and town in the Patriots Joining feed.",
  nobodyYet: "Nobody yet. Invite a friend to be the first.",
};

/** Goes with a referral link when the phone shares it. */
export const referralPitch = "Join me in organizing Iowa’s 4th District";
