import { Navigate, Route, Routes } from "react-router-dom";
import { AuthPage } from "#features/account/auth-page.tsx";
import { CapturePage } from "#features/capture/capture-page.tsx";
import { InstallCard } from "#features/install/install-card.tsx";
import { ReadinessCard } from "#features/install/readiness-card.tsx";
import { ContactsPage } from "#features/network/contacts-page.tsx";
import { SyncPage } from "#features/sync/sync-page.tsx";
import { FieldShell } from "./field-shell.tsx";
import { NotFoundPage } from "./not-found-page.tsx";
import { SignedIn } from "./signed-in.tsx";

export function AppRoutes() {
  return (
    <Routes>
      <Route index element={<Navigate to="/capture" replace />} />
      <Route
        path="auth"
        element={
          <AuthPage>
            <InstallCard />
          </AuthPage>
        }
      />
      <Route
        element={
          <SignedIn>
            <FieldShell />
          </SignedIn>
        }
      >
        <Route path="capture" element={<CapturePage />} />
        <Route path="dashboard" element={<Navigate to="/dashboard/contacts" replace />} />
        <Route path="dashboard/contacts" element={<ContactsPage />} />
        <Route
          path="sync"
          element={
            <SyncPage>
              <ReadinessCard />
              <InstallCard />
            </SyncPage>
          }
        />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
