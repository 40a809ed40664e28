/** As `only` in an unsubscribe link, it stops the nightly report and no other mail. */
export const NIGHTLY_REPORT = "nightly-report";
