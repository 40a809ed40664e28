import { campaign } from "#campaign/campaign.ts";
import { type MailWords, mailColors, mailWording } from "#campaign/mail-wording.ts";

/** What an e-mail says, before it is laid out. All of it is plain text. */
export type Letter = MailWords & {
  /** The path of the site to which its button leads. */
  path: string;
  /** Someone's own words. */
  quote?: string;
  /** The path of their invitation, where the button leads elsewhere. */
  joinPath?: string | undefined;
  /** Digits to type, for a link that opens in the wrong browser. */
  code?: string;
  /** They follow the paragraphs. */
  sections?: Section[];
  /** For mail whose link at the foot stops only its own kind. */
  stops?: { only: string; label: string };
};

/** `of` is what a figure is measured against, as in "of 500". */
export type Cell = { figure: string; of?: string };

export type Section = {
  title: string;
  table?: { headers: string[]; rows: Array<{ name: string; cells: Cell[] }> };
  paragraphs: string[];
};

export type Links = { action: string; join: string | undefined; unsubscribe: string };

const { brand, onBrand, accent, page, rule, ink, muted } = mailColors;
const SERIF = "font-family:Georgia,serif";
const SANS = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif";

/** A row is a few short lines, since columns do not survive a phone's width or its typeface. */
function sectionAsText({ title, table, paragraphs }: Section): string[] {
  const rows = table?.rows.map(({ name, cells }) => {
    const lines = cells.map(
      ({ figure, of }, at) => `  ${table.headers[at]}: ${figure} ${of ?? ""}`,
    );
    return [name, ...lines.map((line) => line.trimEnd())].join("\n");
  });
  return [title.toUpperCase(), ...(rows ?? []), ...paragraphs];
}

const stopLabel = ({ stops }: Letter) => stops?.label ?? mailWording.unsubscribe;

export function asText(letter: Letter, links: Links): string {
  const blocks = [
    letter.heading,
    ...letter.paragraphs,
    ...(letter.sections ?? []).flatMap(sectionAsText),
    letter.quote?.replace(/^/gm, "> "),
    `${letter.action}:\n${links.action}`,
    links.join && `${mailWording.orJoin}:\n${links.join}`,
    letter.code && `${mailWording.orTypeCode}\n${letter.code}`,
    letter.note,
    ["-- ", ...mailWording.footer, `${stopLabel(letter)}: ${links.unsubscribe}`].join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function escaped(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/\r?\n/g, "<br>");
}

/** Mail programs drop style sheets, so each element carries its own. */
function paragraph(text: string | undefined, style = ""): string {
  return text ? `<p style="margin:0 0 16px;${style}">${escaped(text)}</p>` : "";
}

function button(label: string, link: string): string {
  return `<table role="presentation" cellspacing="0" style="margin:24px 0"><tr>
    <td style="background:${brand};border-radius:8px">
      <a href="${escaped(link)}" style="display:block;padding:14px 28px;color:${onBrand};
        font-weight:bold;text-decoration:none">${escaped(label)}</a>
    </td>
  </tr></table>`;
}

function textLink(label: string, link: string | undefined): string {
  if (!link) return "";
  return `<p style="margin:0 0 16px"><a href="${escaped(link)}" style="color:${brand}"
    >${escaped(label)}</a></p>`;
}

function table({ headers, rows }: NonNullable<Section["table"]>): string {
  const line = `padding:8px 0 8px 6px;border-bottom:1px solid ${rule};vertical-align:top`;
  const small = `font-size:13px;font-weight:normal;color:${muted}`;
  const header = (text: string) =>
    `<th scope="col" align="right" style="${line};${small}">${escaped(text)}</th>`;
  const cell = ({ figure, of }: Cell) =>
    `<td align="right" style="${line}"><b>${escaped(figure)}</b>${
      of ? `<br><span style="${small}">${escaped(of)}</span>` : ""
    }</td>`;
  const row = ({ name, cells }: (typeof rows)[number]) =>
    `<tr><th scope="row" align="left" style="${line};padding-left:0;font-weight:normal"
      >${escaped(name)}</th>${cells.map(cell).join("")}</tr>`;
  return `<table width="100%" cellspacing="0" style="margin:0 0 16px;font-size:15px;line-height:20px">
    <tr><td style="${line}"></td>${headers.map(header).join("")}</tr>
    ${rows.map(row).join("\n")}
  </table>`;
}

function section(part: Section): string {
  return [
    `<h2 style="margin:24px 0 4px;${SERIF};font-size:20px;color:${brand}">${escaped(part.title)}</h2>`,
    part.table ? table(part.table) : "",
    ...part.paragraphs.map((text) => paragraph(text)),
  ].join("\n");
}

function content(letter: Letter, links: Links): string {
  const quoteStyle = `padding:12px 16px;border-left:4px solid ${accent};background:${page}`;
  const codeStyle = `padding:12px;background:${page};border-radius:8px;text-align:center;
    font:bold 30px/40px Menlo,Consolas,monospace;letter-spacing:6px`;
  return [
    `<h1 style="margin:0 0 16px;${SERIF};font-size:28px;line-height:34px;color:${brand}"
      >${escaped(letter.heading)}</h1>`,
    ...letter.paragraphs.map((text) => paragraph(text)),
    ...(letter.sections ?? []).map(section),
    paragraph(letter.quote, quoteStyle),
    button(letter.action, links.action),
    textLink(mailWording.orJoin, links.join),
    paragraph(letter.code && mailWording.orTypeCode),
    paragraph(letter.code, codeStyle),
    paragraph(letter.note, `font-size:14px;line-height:21px;color:${muted}`),
  ].join("\n");
}

export function asHtml(letter: Letter, links: Links): string {
  // A table needs all of a phone's width.
  const side = letter.sections ? 16 : 28;
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width,initial-scale=1">
  <title>${escaped(letter.subject)}</title>
</head>
<body style="margin:0;padding:24px 12px;background:${page}">
  <table role="presentation" align="center" width="100%" cellspacing="0"
    style="max-width:560px;table-layout:fixed;overflow-wrap:break-word;${SANS};color:${ink}">
    <tr><td style="padding:20px ${side}px;background:${brand};border-bottom:4px solid ${accent};
      border-radius:12px 12px 0 0;${SERIF};font-size:22px;font-weight:bold;color:${onBrand}">
      ${escaped(campaign.name)}
    </td></tr>
    <tr><td style="padding:32px ${side}px 16px;background:#ffffff;border-radius:0 0 12px 12px;
      font-size:17px;line-height:26px">
      ${content(letter, links)}
    </td></tr>
    <tr><td style="padding:20px 28px;font-size:13px;line-height:20px;text-align:center;
      color:${muted}">
      ${escaped(mailWording.footer.join("\n"))}<br>
      <a href="${escaped(links.unsubscribe)}" style="color:${muted}"
        >${escaped(stopLabel(letter))}</a>
    </td></tr>
  </table>
</body>
</html>`;
}
