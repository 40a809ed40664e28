import type { Offer } from "../../scripts/fixtures/interface.ts";

/** Only what a line names before its colon: the upgrade step after it names what stays. */
function removalsIn(changelog: string) {
  const sections = changelog.split(/^(?=#)/m).filter((text) => /^#+ Removed\n/.test(text));
  return [...sections.join("").matchAll(/^- (\w+) ((?:`[^`]+`,?\s*)+): \S/gm)].flatMap(
    ([, kind, names]) => names.match(/`[^`]+`/g).map((name) => `${kind.toLowerCase()} ${name}`),
  );
}

const bare = (part: string) => part.replace("?", "");

/** What a release offered and today lacks, in the words that the changelog must use for it. */
export function brokenPromises(released: Offer[], today: Offer[], changelog: string) {
  const removed = removalsIn(changelog);
  return released.flatMap(({ kind, name, parts }) => {
    const whole = `${kind} \`${name}\``;
    if (removed.includes(whole)) return [];
    const now = today.find((offer) => offer.kind === kind && offer.name === name);
    if (!now) return whole;

    const lost = parts.filter((part) => !now.parts.map(bare).includes(bare(part)));
    const newlyRequired =
      kind === "rpc"
        ? now.parts.filter((part) => part === bare(part) && !parts.includes(part))
        : [];
    return [...lost, ...newlyRequired]
      .map((part) => `${kind} \`${name} ${bare(part)}\``)
      .filter((broken) => !removed.includes(broken));
  });
}
