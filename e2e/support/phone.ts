import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, type BrowserContext, chromium, type Page } from "@playwright/test";
import { ensureChromium } from "../../scripts/chromium.ts";

type Options = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/** Nobody sees the toolbar, and drawing it takes more processor time than most tests do. */
const UNSEEN_CHROME = [
  "InitialWebUI",
  "WebUIReloadButton",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** Also when it has redirected. */
function isAlive(): boolean {
  return document.getElementById("root")?.dataset.prerendered !== location.pathname;
}

/** A prerendered page shows before it listens, and a test is quicker than any thumb. */
function waitingUntilAlive(page: Page): Page {
  const goto = page.goto.bind(page);
  page.goto = async (url, options) => {
    const response = await goto(url, options);
    if (!options) await page.waitForFunction(isAlive);
    return response;
  };
  return page;
}

/** Every test's browser has this key, so that staff whom a test has made need no code there. */
export const KNOWN_DEVICE = "00000000-0000-4000-8000-000000000000";

function keepDeviceKey(key: string): void {
  try {
    localStorage.setItem("porchlight-device-key", key);
  } catch {
    // A blank tab has no storage, and some tests forbid it.
  }
}

function killIfAlive(processId: number): void {
  try {
    process.kill(processId, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

export function launchOptions<Given extends Options>(options: Given): Given {
  return {
    executablePath: ensureChromium(),
    ...options,
    // No name resolves, so nothing can leave this machine.
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      `--disable-features=${UNSEEN_CHROME.join()}`,
      ...(options.args ?? []),
    ],
  };
}

/**
 * A browser whose storage is on disk, so that it can be closed or killed and opened again. Given a
 * running `browser`, it is a private window of that instead, which is far quicker to open.
 */
export class Phone {
  readonly #profile = mkdtempSync(join(tmpdir(), "porchlight-phone-"));
  readonly #options: Options;
  readonly #browser: Browser | undefined;
  #context: BrowserContext | undefined;
  /** What its pages and workers tried that the Content-Security-Policy forbids. */
  readonly blockedByPolicy: string[] = [];

  constructor(siteUrl: string, options: Options = {}, browser?: Browser) {
    const viewport = { width: 390, height: 844 };
    this.#options = { baseURL: siteUrl, viewport, timezoneId: "America/Chicago", ...options };
    this.#browser = browser;
  }

  async #start(): Promise<BrowserContext> {
    const context = await (this.#browser?.newContext(this.#options) ??
      chromium.launchPersistentContext(this.#profile, launchOptions(this.#options)));
    context.setDefaultTimeout(30_000);
    context.setDefaultNavigationTimeout(60_000);
    await context.addInitScript(keepDeviceKey, KNOWN_DEVICE);
    return context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) this.blockedByPolicy.push(message.text());
    });
  }

  /** Starts the browser if it is not running, and gives a new tab. */
  async newTab(): Promise<Page> {
    this.#context ??= await this.#start();
    const page = await this.#context.newPage();
    return this.#options.javaScriptEnabled === false ? page : waitingUntilAlive(page);
  }

  async open(path: string): Promise<Page> {
    const page = await this.newTab();
    await page.goto(path);
    return page;
  }

  async close(): Promise<void> {
    if (this.#browser) throw new Error("This phone keeps nothing. Give the test ON_DISK.");
    await this.#context?.close();
    this.#context = undefined;
  }

  /** As when the battery dies: no process of the browser gets to finish anything. */
  async kill(): Promise<void> {
    const context = this.#context;
    const devtools = await context?.browser()?.newBrowserCDPSession();
    if (!context || !devtools || this.#browser)
      throw new Error("It has no running browser of its own.");

    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const closed = new Promise((resolve) => context.on("close", resolve));
    // The browser's own last: left alone for a moment, the others would finish their writes.
    const isBrowser = ({ type }: { type: string }) => Number(type === "browser");
    for (const { id } of processInfo.sort((a, b) => isBrowser(a) - isBrowser(b))) killIfAlive(id);
    await closed;
    await this.close();
  }

  async dispose(): Promise<void> {
    await this.#context?.close();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
