import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

export const smtpRefusal = (responseCode: number) =>
  Object.assign(new Error("No"), { responseCode });

/**
 * A real SMTP server, which refuses each address in `refusals` with its code or with "silence". It keeps
 * each message, and then answers as `afterData` does, if at all.
 */
export async function startSmtp(refusals = {}, afterData = (answer) => answer()) {
  const received = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo({ address }, _session, done) {
      const code = refusals[address];
      if (code !== "silence") done(code && smtpRefusal(code));
    },
    async onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      // A client that hangs up half way has sent nothing.
      const whole = await buffer(stream).catch(() => null);
      if (!whole) return;
      received.push({ to, email: await PostalMime.parse(whole) });
      afterData(done);
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const settings = (password = "p%40ss") => ({
    PORCHLIGHT_SMTP_URL: `smtp://campaign:${password}@127.0.0.1:${server.server.address().port}`,
    PORCHLIGHT_MAIL_FROM: "The Team <team@campaign.example>",
  });
  return { received, settings };
}
