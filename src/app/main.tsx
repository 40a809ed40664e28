import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { createQueryClient } from "#backend/query-client.ts";
import { tidyUpSessions } from "#features/account/session.ts";
import { watchInstallation } from "#features/install/installation.ts";
import { ToastProvider } from "#ui/toast.tsx";
import { CrashBoundary } from "./crash-boundary.tsx";
import { AppRoutes } from "./routes.tsx";
import "./styles.css";

watchInstallation();
tidyUpSessions().catch(console.error);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <CrashBoundary>
      <QueryClientProvider client={createQueryClient()}>
        <ToastProvider>
          <BrowserRouter>
            <AppRoutes />
          </BrowserRouter>
        </ToastProvider>
      </QueryClientProvider>
    </CrashBoundary>
  </StrictMode>,
);
