import { Hono } from "hono";
import { html, raw } from "hono/html";
import { mailColors } from "#campaign/mail-wording.ts";
import { addressKey } from "#domain/consent/consent.ts";
import type { Mailbox, StoredEmail } from "#local/mailbox.ts";

type Markup = ReturnType<typeof html>;

const { brand, page, ink, muted } = mailColors;

const STYLES = `
  body { margin: 0; background: ${page}; color: ${ink}; font: 1rem/1.5 system-ui, sans-serif }
  main { max-width: 44rem; margin: auto; padding: 1.5rem 1rem; overflow-wrap: anywhere }
  h1 { margin: 0.5rem 0; font: bold 1.75rem/1.2 Georgia, serif; color: ${brand} }
  a { color: ${brand} }
  p, small { color: ${muted} }
  ul { padding: 0; list-style: none }
  li a, pre, iframe { display: block; box-sizing: border-box; width: 100%; margin: 0.5rem 0;
    border: 1px solid #d9d4c7; border-radius: 0.75rem; background: white }
  li a, pre { padding: 0.75rem 1rem; text-decoration: none }
  li a:hover { border-color: ${brand} }
  small { display: block }
  pre { white-space: pre-wrap }
  iframe { height: 48rem }`;

function pageOf(title: string, body: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <title>${title}</title>
      <style>${raw(STYLES)}</style>
      <main>${body}</main>
    </html>`;
}

function envelope({ to, receivedAt }: StoredEmail): string {
  return `To ${to} · ${new Date(receivedAt).toLocaleTimeString("en-US")}`;
}

function listPage(emails: StoredEmail[]): Markup {
  const rows = emails.map(
    (email) => html`<li>
      <a href="/dev/mail/${email.id}"><b>${email.subject}</b><small>${envelope(email)}</small></a>
    </li>`,
  );
  return pageOf(
    "Mailbox",
    html`<h1>Mailbox</h1>
      <p>No mail provider is set, so e-mails and texts land here until the server stops.
        <a href="">Refresh</a> · <a href="/dev/mail.json">JSON</a></p>
      ${rows.length > 0 ? html`<ul>${rows}</ul>` : html`<p><b>Nothing has been sent yet.</b></p>`}`,
  );
}

/** The frame runs no script and has no origin. Its links open as ordinary tabs. */
function emailPage(email: StoredEmail): Markup {
  const framed = email.html?.replace("<head>", '<head><base target="_blank">');
  const frame = html`<iframe title="The e-mail" srcdoc="${framed}"
      sandbox="allow-popups allow-popups-to-escape-sandbox"></iframe>
    <h2>As text</h2>`;
  return pageOf(
    email.subject,
    html`<a href="/dev/mail">Back to the mailbox</a>
      <h1>${email.subject}</h1>
      <p>${envelope(email)}</p>
      ${email.attachments?.map(
        ({ filename, content }) =>
          html`<p><a download="${filename}" href="data:,${encodeURIComponent(content)}">${filename}</a></p>`,
      )}
      ${framed && frame}
      <pre>${email.text}</pre>`,
  );
}

/** Both lists take `?to=`. */
export function mailboxPages(mailbox: Mailbox): Hono {
  const sentTo = (to?: string) =>
    mailbox.list().filter((email) => !to || email.to === addressKey(to));

  return new Hono()
    .use(async (context, next) => {
      context.header("cache-control", "no-store");
      context.header("x-frame-options", "DENY");
      await next();
    })
    .get("/mail", (context) => context.html(listPage(sentTo(context.req.query("to")))))
    .get("/mail.json", (context) => context.json(sentTo(context.req.query("to"))))
    .get("/mail/:id", (context) => {
      const email = mailbox.list().find(({ id }) => id === context.req.param("id"));
      return email ? context.html(emailPage(email)) : context.redirect("/dev/mail");
    });
}
