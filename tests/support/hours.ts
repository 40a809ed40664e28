// Texts wait out the night, so a test moves the campaign to wherever the hour suits it.

function whereItIs(hour: number) {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  // These names count westward.
  return { PORCHLIGHT_TIME_ZONE: `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}` };
}

/** Settings that hold for hours either way. */
export const BY_DAY = whereItIs(12);
export const AT_NIGHT = whereItIs(1);
export const LATE_EVENING = whereItIs(22);
