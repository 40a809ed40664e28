import { decodeText } from "#domain/formats/decode.ts";

// The vCard packages on npm either refuse version 2.1 or leave its quoted-printable undecoded.

export type Property = {
  /** In capitals, without its group: "EMAIL" for "item1.email". */
  name: string;
  /** "ITEM1", which ties a property to its label. */
  group: string;
  /** In capitals, as written: ";TYPE=CELL;PREF". */
  parameters: string;
  /** Decoded, but with its backslashes. */
  value: string;
};

const HEAD = /^(?:[\w-]{1,60}\.)?([\w-]{1,60})((?:;(?:[^:"]|"[^"]{0,500}"){0,500})?):/;

/** Some programs put a semicolon, or nothing, where the colon before a number or an e-mail belongs. */
const HEAD_WITHOUT_COLON =
  /^(?:[\w-]{1,60}\.)?(TEL|EMAIL)\b(.{0,200}?)[;:=" ]*(?=[+(]*\d[\d ().-]{6}|[^\s;:="]{1,64}@)/i;

/** Some programs fold a line in the middle of a UTF-8 letter, which only the bytes can mend. */
export function rejoinLetters(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (const byte of bytes) {
    if (byte >> 6 === 2 && kept[length - 1] === 0x20 && kept[length - 2] === 0x0a) {
      length -= kept[length - 3] === 0x0d ? 3 : 2;
    }
    kept[length++] = byte;
  }
  return kept.subarray(0, length);
}

function fromQuotedPrintable(value: string, parameters: string): string {
  const charset = /CHARSET="?(UTF-8|WINDOWS-125[0-8]|ISO-8859-[1-9])\b/.exec(parameters)?.[1];
  return value.replace(/(?:=[\da-fA-F]{2})+/g, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("="), (hex) => Number(`0x${hex}`));
    return decodeText(bytes, charset).replace(/\r\n?/g, "\n");
  });
}

/** Past any value that a contact can hold. Photos end here. */
const LONGEST_VALUE = 30_000;

/** Each property, unfolded. Lines must end in LF. */
export function* propertiesOf(text: string): Generator<Property> {
  let at = 0;
  function nextLine(): string {
    const end = text.indexOf("\n", at);
    const line = text.slice(at, end < 0 ? undefined : end);
    at += line.length + 1;
    return line;
  }

  while (at < text.length) {
    let line = nextLine();
    const isQuoted = /^[^:]{0,200}QUOTED-PRINTABLE/i.test(line);
    let whole = "";
    for (;;) {
      const isSoftBreak = isQuoted && line.endsWith("=") && !text.startsWith("END:VCARD", at);
      if (whole.length < LONGEST_VALUE) whole += isSoftBreak ? line.slice(0, -1) : line;
      if (!isSoftBreak && text[at] !== " " && text[at] !== "\t") break;
      line = nextLine().slice(isSoftBreak ? 0 : 1);
    }
    // Files joined end to end keep their byte-order marks.
    whole = whole.trimStart().slice(0, LONGEST_VALUE);
    const [head, name, written = ""] = HEAD.exec(whole) ?? HEAD_WITHOUT_COLON.exec(whole) ?? [];
    if (!head || !name) continue;
    const [parameters, value] = [written.toUpperCase(), whole.slice(head.length)];
    yield {
      name: name.toUpperCase(),
      group: /^[\w-]+(?=\.)/.exec(head)?.[0].toUpperCase() ?? "",
      parameters,
      value: isQuoted ? fromQuotedPrintable(value, parameters) : value,
    };
  }
}

export function unescapeValue(value: string): string {
  return value.replace(/\\([\\,;:"nN])/g, (_, next) => (/n/i.test(next) ? "\n" : next)).trim();
}

/** The parts of a name or an address, which semicolons divide. */
export function componentsOf(value = ""): string[] {
  const divided = value.replace(/\\.|;/g, (match) => (match === ";" ? "\0" : match));
  return divided.split("\0", 8).map(unescapeValue);
}
