import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SETTINGS = fileURLToPath(new URL("../second-campaign", import.meta.url));

/** For the files of words, which a campaign would write afresh. */
const REWORDED = {
  Thorsgaard: "Pelletier",
  thorsgaard: "pelletier",
  Nell: "Remy",
  Iowa: "Maine",
  iowa: "maine",
  "#14284b": "#0b3d2e",
};

/** Makes a copy of the project another campaign's. It touches nothing outside `src/campaign`. */
export function becomeSecondCampaign(project: string): void {
  const folder = join(project, "src/campaign");
  const words = new RegExp(Object.keys(REWORDED).join("|"), "g");
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(
      join(folder, name),
      text.replace(words, (word) => Reflect.get(REWORDED, word)),
    );
  }
  cpSync(SETTINGS, folder, { recursive: true });
}
