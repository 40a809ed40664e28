import { tuned } from "./tuned.ts";

export const { open, capture, edit, sync, contacts } = tuned((items) => ({ items, shapes: [] }));
