/** The oldest browsers that the app works in. The build, the message and a test all read this. */
export const OLDEST = { ios: "16.4", safari: "16.4", chrome: "111", edge: "111", firefox: "128" };

export const OLDEST_IN_WORDS =
  `iOS ${OLDEST.ios}, Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}, ` +
  `Edge ${OLDEST.edge} or Firefox ${OLDEST.firefox}`;
