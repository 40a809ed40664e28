import { Parser } from "saxen";
import { decodeText } from "#domain/formats/decode.ts";
import { damagedWorkbook } from "./unpack.ts";

const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The parser's own decoder cuts an emoji down to 16 bits. */
function unescapeXml(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g,
    (_, name, code) =>
      name ? (NAMED[name] ?? "") : String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)),
  );
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

export type Attribute = (name: string) => string | undefined;

type Visitor = {
  open?(tag: string, attribute: Attribute): void;
  text?(text: string): void;
  close?(tag: string): void;
};

/** Builds no tree and expands no declared entity. Names come without their namespace prefix. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes) throw damagedWorkbook();
  const parser = new Parser();
  parser.on("openTag", (tag, attributes) =>
    visitor.open?.(withoutPrefix(tag), (name) => {
      const all = attributes() || {};
      const key = Object.keys(all).find((each) => withoutPrefix(each) === name);
      return key && unescapeXml(all[key] ?? "");
    }),
  );
  parser.on("text", (text) => visitor.text?.(unescapeXml(text)));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("closeTag", (tag) => visitor.close?.(withoutPrefix(tag)));
  parser.on("error", () => {
    throw damagedWorkbook();
  });
  parser.parse(decodeText(bytes));
}
