/** Numbers from 0 up to 1 that look random and are the same each time, so a cut can be repeated. */
export function newDice(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
