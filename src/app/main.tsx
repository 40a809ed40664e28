import "#domain/forms/no-eval.ts";
import { startTransition } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { hasAnyoneSignedIn } from "#backend/account-hint.ts";
import { trackWebVitals } from "#backend/analytics.ts";
import { hasBoothHint } from "#backend/booth-hint.ts";
import { watchInstallation } from "#features/field/install/installation.ts";
import { App } from "./app.tsx";
import "./styles.css";

trackWebVitals().catch(() => undefined);
// Loading it tidies up after a shared device's last user, whichever page the next one opens.
if (hasAnyoneSignedIn()) import("#workspace/session/session.ts").catch(console.error);

const root = document.getElementById("root") as HTMLElement;
if (hasBoothHint()) {
  root.replaceChildren();
  delete root.dataset.prerendered;
}
// A prerendered page hides itself on a locked device.
document.documentElement.hidden = false;

const isPrerendered = root.dataset.prerendered === location.pathname.replace(/(.)\/$/, "$1");
// Someone who scanned a code at a fair has no signal to spare for caching the whole app.
if (location.pathname !== "/booth")
  watchInstallation(isPrerendered && location.pathname !== "/auth");

const app = (
  <BrowserRouter>
    <App />
  </BrowserRouter>
);

if (isPrerendered) {
  // In short turns, so that a slow phone can be scrolled and tapped meanwhile.
  startTransition(() => void hydrateRoot(root, app));
} else {
  createRoot(root).render(app);
}
