// Plain JavaScript, since a thread does not inherit the loader for TypeScript.

import { parentPort } from "node:worker_threads";
import { compareSync, hashSync } from "bcryptjs";

parentPort?.on("message", (/** @type {import("./password-hashing.ts").Job} */ job) => {
  const { password } = job;
  parentPort?.postMessage(
    "hash" in job ? compareSync(password, job.hash) : hashSync(password, job.cost),
  );
});
