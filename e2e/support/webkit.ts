import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findOnPath } from "../../scripts/system-packages.ts";
import { freePort } from "../../tests/support/free-port.ts";

/** The key under which WebDriver gives an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

function miniBrowser(): string | undefined {
  return (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
}

export const HAS_WEBKIT = [miniBrowser(), ...["WebKitWebDriver", "Xvfb"].map(findOnPath)].every(
  Boolean,
);

/** Safari's engine, over plain WebDriver. Playwright can drive only a WebKit of its own making. */
export class WebKit {
  readonly #home = mkdtempSync(join(tmpdir(), "porchlight-webkit-"));
  readonly #processes: ChildProcess[] = [];
  #url = "";

  /** It has no `navigator.storage`, and keeps a page that is left in its back/forward cache. */
  async start(): Promise<this> {
    const screen = this.#spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x1000x24"]);
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    this.#spawn("WebKitWebDriver", [`--port=${port}`], {
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      HOME: this.#home,
      LIBGL_ALWAYS_SOFTWARE: "1",
      NO_AT_BRIDGE: "1",
      GIO_USE_PROXY_RESOLVER: "dummy",
    });
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#send("GET", "/status")).toPass({ timeout: 30_000 });

    const browser = { binary: miniBrowser(), args: ["--automation"] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": browser } };
    const { sessionId } = await this.#send("POST", "/session", { capabilities });
    this.#url += `/session/${sessionId}`;
    await this.#send("POST", "/window/rect", { width: 500, height: 950 });
    return this;
  }

  /** Each leads a process group, so that what it starts ends with it. */
  #spawn(program: string, args: string[], settings = {}): ChildProcess {
    const env = { ...process.env, ...settings };
    const child = spawn(program, args, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.resume();
    this.#processes.push(child);
    return child;
  }

  async dispose(): Promise<void> {
    for (const child of this.#processes.toReversed()) {
      if (child.exitCode !== null || child.signalCode) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #send(method: string, path: string, body?: object) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  /** A full navigation, as from the address bar. */
  goto(url: string): Promise<void> {
    return this.#send("POST", "/url", { url });
  }

  reload(): Promise<void> {
    return this.#send("POST", "/refresh", {});
  }

  back(): Promise<void> {
    return this.#send("POST", "/back", {});
  }

  evaluate<Result>(script: (...args) => Result, ...args: unknown[]): Promise<Awaited<Result>> {
    return this.#send("POST", "/execute/sync", {
      script: `return (${script})(...arguments)`,
      args,
    });
  }

  /** Waits until `script` gives something, through any navigation. */
  async waitFor(script: (...args) => unknown, ...args: unknown[]): Promise<void> {
    await eventually(async () => expect(await this.evaluate(script, ...args)).toBeTruthy());
  }

  async expectText(text: string | RegExp): Promise<void> {
    await eventually(async () =>
      expect(await this.evaluate(() => document.getElementById("root").textContent)).toMatch(text),
    );
  }

  async #find(xpath: string): Promise<string> {
    const found = await this.#send("POST", "/element", { using: "xpath", value: xpath });
    return `/element/${found[ELEMENT]}`;
  }

  #field(label: string): Promise<string> {
    return this.#find(`//*[@id = //label[normalize-space() = "${label}"]/@for]`);
  }

  async type(label: string, text: string): Promise<void> {
    await eventually(async () => this.#send("POST", `${await this.#field(label)}/value`, { text }));
  }

  async expectValue(label: string, value: string): Promise<void> {
    await eventually(async () =>
      expect(await this.#send("GET", `${await this.#field(label)}/property/value`)).toBe(value),
    );
  }

  /** A button or a link in the page's main part, by its words, once it is enabled. */
  async click(name: string): Promise<void> {
    const xpath = `//main//*[self::button or self::a][normalize-space() = "${name}"][not(@aria-disabled = "true")]`;
    await eventually(async () => this.#send("POST", `${await this.#find(xpath)}/click`, {}));
  }

  async submit(): Promise<void> {
    const xpath = '//main//button[@type = "submit"]';
    await eventually(async () => this.#send("POST", `${await this.#find(xpath)}/click`, {}));
  }

  /** The part of the window, from 0 to 1, that a screenshot shows in this color of the map's. */
  async shareOfMapColor(token: string): Promise<number> {
    const count = async (png: string, name: string) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(name);
      context.fillRect(0, 0, 1, 1);
      const color = context.getImageData(0, 0, 1, 1).data;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      let near = 0;
      for (let at = 0; at < data.length; at += 4) {
        near += Number([0, 1, 2].every((part) => Math.abs(data[at + part] - color[part]) <= 2));
      }
      return near / (width * height);
    };
    return this.evaluate(count, await this.#send("GET", "/screenshot"), `--map-${token}`);
  }
}

function eventually(step: () => Promise<unknown>): Promise<void> {
  return expect(step).toPass({ timeout: 45_000, intervals: [100, 100, 250] });
}
