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
};

export type Links = { action: string; join: string | undefined; unsubscribe: string };

const { brand, onBrand, accent, page, ink, muted } = mailColors;
const SERIF = "font-family:Georgia,serif";
const SANS = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif";

export function asText(letter: Letter, links: Links): string {
  const blocks = [
    letter.heading,
    ...letter.paragraphs,
    letter.quote?.replace(/^/gm, "> "),
    `${letter.action}:\n${links.action}`,
    links.join && `${mailWording.orJoin}:\n${links.join}`,
    letter.code && `${mailWording.orTypeCode}\n${letter.code}`,
    letter.note,
    ["-- ", ...mailWording.footer, `${mailWording.unsubscribe}: ${links.unsubscribe}`].join("\n"),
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

function content(letter: Letter, links: Links): string {
  const quoteStyle = `padding:12px 16px;border-left:4px solid ${accent};background:${page}`;
  const codeStyle = `padding:12px;background:${page};border-radius:8px;text-align:center;
    font:bold 30px/40px Menlo,Consolas,monospace;letter-spacing:6px`;
  return [
    `<h1 style="margin:0 0 16px;${SERIF};font-size:28px;line-height:34px;color:${brand}"
      >${escaped(letter.heading)}</h1>`,
    ...letter.paragraphs.map((text) => paragraph(text)),
    paragraph(letter.quote, quoteStyle),
    button(letter.action, links.action),
    textLink(mailWording.orJoin, links.join),
    paragraph(letter.code && mailWording.orTypeCode),
    paragraph(letter.code, codeStyle),
    paragraph(letter.note, `font-size:14px;line-height:21px;color:${muted}`),
  ].join("\n");
}

export function asHtml(letter: Letter, links: Links): string {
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
    <tr><td style="padding:20px 28px;background:${brand};border-bottom:4px solid ${accent};
      border-radius:12px 12px 0 0;${SERIF};font-size:22px;font-weight:bold;color:${onBrand}">
      ${escaped(campaign.name)}
    </td></tr>
    <tr><td style="padding:32px 28px 16px;background:#ffffff;border-radius:0 0 12px 12px;
      font-size:17px;line-height:26px">
      ${content(letter, links)}
    </td></tr>
    <tr><td style="padding:20px 28px;font-size:13px;line-height:20px;text-align:center;
      color:${muted}">
      ${escaped(mailWording.footer.join("\n"))}<br>
      <a href="${escaped(links.unsubscribe)}" style="color:${muted}"
        >${escaped(mailWording.unsubscribe)}</a>
    </td></tr>
  </table>
</body>
</html>`;
}
