import { describe, expect, test } from "vitest";
import { freePort } from "../support/free-port.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { startResend } from "../support/resend.ts";
import { smtpRefusal, startSmtp } from "../support/smtp.ts";

const office = usePostOffice();
const RESET = { code: "123456", token_hash: "hash" };

const fates = async () => (await office.outbox()).map(({ status, reason }) => [status, reason]);

async function dispatchAfter(interval: string, settings) {
  await office.wait(interval);
  await office.dispatch(settings);
}

describe("by SMTP", () => {
  function impatient({ settings }) {
    const usual = settings();
    return { ...usual, PORCHLIGHT_SMTP_URL: `${usual.PORCHLIGHT_SMTP_URL}?socketTimeout=700` };
  }

  test.for(["welcome", "password-reset"])(
    "a %s that the server took without answering is not sent again",
    async (kind) => {
      const smtp = await startSmtp({}, () => {});
      await office.queue(kind, newAddress(), RESET);
      for (let run = 0; run < 4; run++) await dispatchAfter("2 minutes", impatient(smtp));

      expect(smtp.received).toHaveLength(1);
      expect(await fates()).toEqual([["failed", "unconfirmed"]]);
    },
  );

  test("nor is its invitation, when someone asks for it again", async () => {
    const smtp = await startSmtp({}, () => {});
    const [person, address] = [await office.supporter(), newAddress()];
    for (let run = 0; run < 3; run++) {
      await office.invite(person, [address]);
      await dispatchAfter("1 hour", impatient(smtp));
    }
    expect(smtp.received).toHaveLength(1);
  });

  test("it is marked before the server has it, so that a crash then sends no second", async () => {
    let stored;
    const smtp = await startSmtp({}, async (answer) => {
      stored = await office.outbox();
      answer();
    });
    await office.queue("welcome", newAddress());
    await office.dispatch(smtp.settings());
    expect(stored).toMatchObject([{ status: "waiting", is_handed_over: true }]);

    await office.campaign.query("update private.messages set status = 'waiting'");
    await dispatchAfter("5 minutes", smtp.settings());
    expect(smtp.received).toHaveLength(1);
    expect(await fates()).toEqual([["failed", "unconfirmed"]]);
  });

  test("silence before the message, or a refusal for now after it, is retried", async () => {
    const address = newAddress();
    await office.queue("welcome", address);
    await office.dispatch(impatient(await startSmtp({ [address]: "silence" })));
    expect(await fates()).toEqual([["waiting", "SMTP ETIMEDOUT"]]);

    const busy = await startSmtp({}, (answer) => answer(smtpRefusal(451)));
    await dispatchAfter("1 hour", busy.settings());
    expect(await fates()).toEqual([["waiting", "SMTP 451"]]);

    await dispatchAfter("1 hour", (await startSmtp()).settings());
    expect(await fates()).toEqual([["sent", null]]);
  });
});

describe("through Resend", () => {
  test("one in doubt is not tried once its key may be forgotten, whatever came between", async () => {
    const resend = await startResend([504, {}], [429, { name: "rate_limit_exceeded" }]);
    await office.queue("welcome", newAddress());
    await office.queue("welcome", newAddress());
    for (const interval of ["0", "22 hours", "2 hours"])
      await dispatchAfter(interval, resend.settings);

    expect(await fates()).toEqual([
      ["failed", "unconfirmed"],
      ["sent", null],
    ]);
    expect(resend.asked).toHaveLength(3);
  });

  test("one that never reached it goes days later", async () => {
    const { settings } = await startResend();
    await office.queue("welcome", newAddress());
    await office.dispatch({ ...settings, RESEND_BASE_URL: `http://127.0.0.1:${await freePort()}` });
    await dispatchAfter("2 days", settings);
    expect(await fates()).toEqual([["sent", null]]);
  });
});
