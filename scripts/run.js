import { launch } from "../cli/launch.js";

// Taken out of the arguments, so that the script sees only its own.
const [entry = ""] = process.argv.splice(2, 1);
await launch(entry);
