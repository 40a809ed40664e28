import { BOOTH_HINT } from "../src/backend/booth-hint.ts";

/**
 * A prerendered page would show for a moment on a device that is locked to a booth. This is the only
 * script inside a page, and the Content-Security-Policy names its digest.
 */
export const HIDE_IF_LOCKED = `try{document.documentElement.hidden="${BOOTH_HINT}"in localStorage}catch{}`;
