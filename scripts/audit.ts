import { spawnSync } from "node:child_process";
import { ROOT } from "../cli/build.ts";
import { judgeAudit } from "./audit-verdict.ts";

const options = { cwd: ROOT, encoding: "utf8", shell: true, timeout: 60_000 } as const;
const { line, exitCode } = judgeAudit(spawnSync("npm audit --omit=dev --json", options).stdout);
console.log(line);
process.exitCode = exitCode;
