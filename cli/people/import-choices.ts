import { CHANNELS } from "#domain/consent/standing.ts";
import type { Table } from "#domain/import/table.ts";
import {
  type Choices,
  detectChoices,
  isUse,
  type StatedConsent,
  USES,
  withUse,
} from "#domain/people/import/choices.ts";
import { SetupError } from "#operations/setup-error.ts";
import { findColumn } from "../find-column.ts";

export type ChoiceOptions = {
  column?: string[];
  keep?: string[];
  tag?: string;
  "reverse-support"?: boolean;
  "consent-source"?: string;
  "consent-wording"?: string;
  "consent-to"?: string;
  "consent-column"?: string;
};

function statedConsent(headers: string[], options: ChoiceOptions): StatedConsent | null {
  const { "consent-source": source, "consent-wording": wording } = options;
  const { "consent-to": to, "consent-column": column } = options;
  if ((source ?? wording ?? to ?? column) === undefined) return null;
  if (!source || !wording || !to) {
    throw new SetupError(
      "A yes needs all of --consent-source, --consent-wording and --consent-to.",
    );
  }
  const named = to.split(",").map((channel) => channel.trim());
  const channels = CHANNELS.filter((channel) => named.includes(channel));
  if (channels.length < new Set(named).size) {
    throw new SetupError(`--consent-to takes any of ${CHANNELS.join(", ")}, with commas between.`);
  }
  return { source, wording, channels, column: column ? findColumn(headers, column) : null };
}

/** What the file's header suggests, after each option. */
export function choicesFor(table: Table, options: ChoiceOptions): Choices {
  const { headers } = table;
  let choices = detectChoices(table);
  for (const choice of options.column ?? []) {
    const [, use = "", name = ""] = /^([^=]*)=(.*)$/.exec(choice) ?? [];
    if (!isUse(use) || use === "keep") {
      const fields = Object.keys(USES).filter((field) => field !== "keep");
      throw new SetupError(
        `--column takes FIELD=COLUMN, where FIELD is one of: ${fields.join(", ")}.`,
      );
    }
    choices = { ...choices, uses: choices.uses.map((other) => (other === use ? null : other)) };
    if (name) choices = withUse(choices, findColumn(headers, name), use);
  }
  for (const name of options.keep ?? []) {
    choices = withUse(choices, findColumn(headers, name), "keep");
  }
  return {
    ...choices,
    isScaleReversed: options["reverse-support"] ?? false,
    tag: options.tag ?? "",
    consent: statedConsent(headers, options),
  };
}
