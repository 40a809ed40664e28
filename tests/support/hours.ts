// Texts wait out the night, so a test moves the campaign to wherever the hour suits it.

// A run's later processes inherit it, so that all agree on the zone after the hour has turned.
process.env.PORCHLIGHT_TEST_HOUR ??= String(new Date().getUTCHours());

function whereItIs(hour: number) {
  const ahead = ((hour - Number(process.env.PORCHLIGHT_TEST_HOUR) + 36) % 24) - 12;
  // These names count westward.
  return { PORCHLIGHT_TIME_ZONE: `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}` };
}

/** Settings that hold for hours either way. */
export const BY_DAY = whereItIs(12);
export const AT_NIGHT = whereItIs(1);
export const LATE_EVENING = whereItIs(22);
