import { expect, type Page } from "@playwright/test";
import { button, openThisPhone, syncStatus } from "../e2e/support/actions.ts";
import { atMost, type Benchmark, withVolunteer } from "./benchmark.ts";

/** Through the real form, but from inside the page, which is many times quicker. */
function captureMany(page: Page, count: number): Promise<void> {
  return page.evaluate(async (people) => {
    const form = document.querySelector("form") as HTMLFormElement;
    const inputs = [...form.querySelectorAll("input")];
    const pause = () => new Promise((resolve) => setTimeout(resolve));

    for (let number = 0; number < people; number++) {
      const values = [
        `Queued Person${number}`,
        `queued${number}@example.com`,
        String(5_155_500_000 + number),
      ];
      for (const [index, input] of inputs.entries()) {
        input.focus();
        if (input.type === "checkbox") input.click();
        else document.execCommand("insertText", false, values[index]);
        await pause();
      }
      form.requestSubmit();
      while (inputs[0]?.value || form.querySelector("[aria-disabled=true]")) await pause();
    }
  }, count);
}

export const queue: Benchmark = (server) =>
  withVolunteer(server, 0, async ({ page, signal, account }) => {
    await page.context().setOffline(true);
    await captureMany(page, 1000);
    await expect(syncStatus(page)).toContainText("1,000 waiting");

    signal.requests.length = 0;
    await page.context().setOffline(false);
    await expect(syncStatus(page)).toContainText("All sent", { timeout: 120_000 });
    expect(await account.contacts()).toHaveLength(1000);
    return [
      atMost(
        4,
        "Requests to send 1,000 queued contacts and pull them back",
        signal.requests.length,
      ),
    ];
  });

export const idle: Benchmark = (server) =>
  withVolunteer(server, 10_000, async ({ page, signal }) => {
    await openThisPhone(page);
    const before = signal.bytes;
    signal.requests.length = 0;
    await button(page, "Send and receive").click();
    await expect(button(page, "Send and receive")).toBeEnabled();
    expect(signal.requests).toContain("/rest/v1/rpc/sync_pull");
    return [
      atMost(1, "Requests in an idle sync", signal.requests.length),
      atMost(1999, "Bytes in an idle sync, both ways, with headers", signal.bytes - before),
    ];
  });
