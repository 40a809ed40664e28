import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { SetupError } from "#local/setup-error.ts";
import { start } from "../../cli/start.ts";
import { migratedDataFolder, scratchFolder } from "../support/folders.ts";

vi.mock("../../cli/build.ts", async () => {
  const folder = (await import("../support/campaign.ts")).tinySiteFolder();
  return { buildIfStale() {}, DIST: folder, ROOT: folder };
});

test("a start prints its address and the demo accounts, and --no-demo then refuses that folder", async () => {
  const settings = { port: 0, dataDir: migratedDataFolder() };
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  const listeners = vi.spyOn(process, "on").mockReturnThis();
  const printed = new Promise((resolve) => vi.spyOn(console, "log").mockImplementation(resolve));
  const running = start(settings, { demo: true, hotReload: false });

  const banner = await Promise.race([printed, running]);
  expect(banner).toMatch(/porchlight-demo.*supporter@example.com.*captain@.*staff@/s);
  const [address] = banner.match(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await (await fetch(`${address}/config.json`)).json()).toMatchObject({
    supabaseUrl: address,
  });

  const [, interrupt] = listeners.mock.calls.find(([event]) => event === "SIGINT");
  interrupt();
  await running;
  expect(exit).toHaveBeenCalledWith(0);

  await expect(start(settings, { demo: false, hotReload: false })).rejects.toThrow(
    /already holds the demo campaign/,
  );
});

test("a port in use is named, with the setting that changes it", async () => {
  const occupant = createServer().listen(0, "127.0.0.1");
  await once(occupant, "listening");
  onTestFinished(() => void occupant.close());
  const { port } = occupant.address();

  await expect(
    start({ port, dataDir: migratedDataFolder() }, { demo: false, hotReload: false }),
  ).rejects.toThrow(`Port ${port} is in use. Set PORT to another.`);
});

test("a data folder that cannot be made is named, with its setting", async () => {
  const dataDir = join(scratchFolder(), "a file");
  writeFileSync(dataDir, "");

  const error = await start({ port: 0, dataDir }, { demo: false }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(/PORCHLIGHT_DATA_DIR.*a file/);
});
