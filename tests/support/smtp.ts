import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A real SMTP server, which refuses each address in `refusals` with its code. */
export async function startSmtp(refusals = {}) {
  const received = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, done) =>
      done(
        refusals[address] && Object.assign(new Error("No"), { responseCode: refusals[address] }),
      ),
    async onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      received.push({ to, email: await PostalMime.parse(await buffer(stream)) });
      done();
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
