import { pack } from "../../src/domain/sync/packing.ts";
import { tuned } from "./tuned.ts";

// Packing is no secret of our engine's: any push handler could do it.
export const { open, capture, edit, sync, contacts } = tuned(pack);
