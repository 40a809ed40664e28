import { BOOTH_HINT } from "../src/backend/booth-hint.ts";
import { OLDEST_IN_WORDS } from "../src/browser/oldest.ts";

// These are the only scripts inside a page, and the Content-Security-Policy names their digests.

/** A prerendered page would show for a moment on a device that is locked to a booth. */
export const HIDE_IF_LOCKED = `try{document.documentElement.hidden="${BOOTH_HINT}"in localStorage}catch{}`;

const TOO_OLD =
  "This browser is too old for this site, so its forms and signing in may not work. " +
  `Update it, or use another device. The site needs ${OLDEST_IN_WORDS}, or newer.`;

/**
 * In ES5, with its own colors, for a browser that can read neither the app nor its style sheet.
 * Each of the oldest browsers is the first of its kind to have both of the features asked for.
 * The app still runs if it can, since the phone may hold unsent work.
 */
export const WARN_IF_TOO_OLD = `(function () {
  var note = document.createElement("p");
  function warn() {
    note.setAttribute("role", "alert");
    note.style.cssText = "margin:0;padding:16px;background:#fff3cd;color:#111;font:18px/1.4 sans-serif";
    note.textContent = ${JSON.stringify(TOO_OLD)};
    document.body.insertBefore(note, document.body.firstChild);
  }
  if (!(window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in lab, red, red)"))) warn();
  addEventListener("error", function (event) {
    var isOurs = String(event.filename).indexOf(location.origin + "/assets/") === 0;
    if (isOurs && event.error instanceof SyntaxError && !/JSON/.test(event.message)) warn();
  });
})()`.replace(/\n */g, "");
