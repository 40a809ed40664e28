import type { ChoiceOptions } from "./people/import-choices.ts";

export const OPTIONS = {
  "no-demo": { type: "boolean", help: "Leave the demo campaign out of a new data folder" },
  map: {
    type: "string",
    multiple: true,
    value: "FIELD=PROPERTY",
    help: "The property with a precinct's id, name or county",
  },
  source: { type: "string", value: "TEXT", help: "Who published the precincts, shown on the map" },
  vintage: { type: "string", value: "TEXT", help: "Their date, shown on the map" },
  url: { type: "string", value: "URL", help: "The ArcGIS layer to download" },
  layer: {
    type: "string",
    multiple: true,
    value: "NAME",
    help: "Download only this layer, such as precincts or roads",
  },
  preview: {
    type: "boolean",
    help: "Show how the file is read, and store nothing",
  },
  column: {
    type: "string",
    multiple: true,
    value: "FIELD=COLUMN",
    help: "The list's column for a field, by header or number. Empty leaves it out",
  },
  keep: {
    type: "string",
    multiple: true,
    value: "COLUMN",
    help: "Also store this column of the list, such as a vendor's score",
  },
  forget: { type: "boolean", help: "Drop the choices of columns that an earlier import left" },
  town: { type: "string", value: "NAME", help: "The town of rows with no town and no ZIP code" },
  report: {
    type: "string",
    value: "FILE",
    help: "Write the rows that could not be used to this CSV",
  },
  county: {
    type: "string",
    multiple: true,
    value: "NAME",
    help: "A county that the newest files hold whole, however many they lack",
  },
  cancelled: { type: "boolean", help: "Remove only the cancelled, and nobody who is missing" },
  files: { type: "string", value: "NUMBER", help: "How many of the last files make one list" },
  yes: { type: "boolean", help: "Do it without asking" },
  tag: { type: "string", value: "TAG", help: "Tag everyone who is imported" },
  "reverse-support": { type: "boolean", help: "In the file, 5 is the strongest support and not 1" },
  "consent-source": { type: "string", value: "TEXT", help: "Where the imported people agreed" },
  "consent-wording": { type: "string", value: "TEXT", help: "The wording that they agreed to" },
  "consent-to": { type: "string", value: "LIST", help: "What they agreed to: email, text, call" },
  "consent-column": { type: "string", value: "COLUMN", help: "Only a yes in this column agreed" },
  "opt-outs": { type: "boolean", help: "Withdraw the import's opt-outs too, as a mistake" },
  election: { type: "string", value: "DAY", help: "The election of ballots whose file names none" },
  list: { type: "string", value: "NAME", help: "Export only the voters on this saved list" },
  again: { type: "string", value: "NUMBER", help: "Write that earlier export for VAN once more" },
  env: { type: "string", value: "FILE", help: "Read settings from this file, for any command" },
  help: { type: "boolean", short: "h", help: "Show this" },
  version: { type: "boolean", help: "Show the version" },
} as const;

export type Values = ChoiceOptions & {
  "opt-outs"?: boolean;
  "no-demo"?: boolean;
  map?: string[];
  source?: string;
  vintage?: string;
  url?: string;
  layer?: string[];
  preview?: boolean;
  column?: string[];
  keep?: string[];
  forget?: boolean;
  town?: string;
  report?: string;
  county?: string[];
  cancelled?: boolean;
  files?: string;
  yes?: boolean;
  election?: string;
  list?: string;
  again?: string;
};
