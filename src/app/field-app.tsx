import { Suspense } from "react";
import { Navigate, Outlet, Route, Routes } from "react-router-dom";
import { BoothDialog } from "#features/field/booth/booth-dialog.tsx";
import { ApplicationCard } from "#features/field/captain-application/application-card.tsx";
import { CapturePage } from "#features/field/capture/capture-page.tsx";
import { ImportPage } from "#features/field/contact-import/import-page.tsx";
import { ContactPage } from "#features/field/contact-page/contact-page.tsx";
import { ActionsTab } from "#features/field/dashboard/actions-tab.tsx";
import { Dashboard } from "#features/field/dashboard/dashboard.tsx";
import { Ticker } from "#features/field/dashboard/ticker.tsx";
import { DistrictPage } from "#features/field/district-map/district-page.tsx";
import { MapStorageCard } from "#features/field/district-map/map-storage.tsx";
import { PrecinctsRedirect } from "#features/field/district-map/precincts-redirect.tsx";
import { InstallCard } from "#features/field/install/install-card.tsx";
import { ReadinessCard } from "#features/field/install/readiness-card.tsx";
import { LaunchPage } from "#features/field/launch/launch-page.tsx";
import { MyAccountPage } from "#features/field/my-account/my-account-page.tsx";
import { NetworkPage } from "#features/field/network/network-page.tsx";
import { PhotoPage } from "#features/field/photo/photo-page.tsx";
import { QueuedPhotoCard } from "#features/field/photo/queued-photo-card.tsx";
import { CaptaincyPage } from "#features/field/precinct-page/captaincy-page.tsx";
import { PrecinctPage } from "#features/field/precinct-page/precinct-page.tsx";
import { QuizPath } from "#features/field/quiz-taking/quiz-path.tsx";
import { RosterPage } from "#features/field/roster/roster-page.tsx";
import { SyncPage } from "#features/field/sync-status/sync-page.tsx";
import { TodayPage } from "#features/field/today/today-page.tsx";
import { CaptainsCard } from "#features/staff/captains/captains-card.tsx";
import { Loading } from "#ui/loading.tsx";
import { useWelcomeEmail } from "#widgets/messages/use-welcome-email.ts";
import { useForgettingAnswers } from "#workspace/session/use-forgetting-answers.ts";
import { useProfile } from "#workspace/workspace.ts";
import { BoothApp } from "./booth-app.tsx";
import { CallRoutes } from "./call-routes.tsx";
import { DoorRoutes } from "./door-routes.tsx";
import { ErrandRoute } from "./errand-route.tsx";
import { FieldShell } from "./field-shell.tsx";
import { lazyPart } from "./lazy-part.ts";
import { PublicRoutes } from "./public-routes.tsx";
import { SignedIn } from "./signed-in.tsx";
import { ShellByRole, StaffArea } from "./staff-area.tsx";

const OrganizeRoutes = lazyPart(
  () => import("#features/staff/events/organize-routes.tsx"),
  "OrganizeRoutes",
);
const TurfPage = lazyPart(() => import("#features/field/turf/turf-page.tsx"), "TurfPage");
const LaunchBoardPage = lazyPart(
  () => import("#features/field/launch-board/launch-board-page.tsx"),
  "LaunchBoardPage",
);

/** What goes on in both the field app and the command center, and across a move between them. */
function EitherShell() {
  useWelcomeEmail(useProfile());
  useForgettingAnswers();
  return <Outlet />;
}

/** Every screen that needs a sign-in. The booth is one, so that locking a device needs no signal. */
export function FieldApp({ isLocked }: { isLocked?: boolean }) {
  if (isLocked) return <BoothApp />;
  return (
    <Routes>
      <Route
        element={
          <SignedIn>
            <EitherShell />
          </SignedIn>
        }
      >
        <Route path="admin/*" element={<StaffArea />} />
        <Route element={<ShellByRole />}>
          <Route
            path="organize/*"
            element={
              <Suspense fallback={<Loading />}>
                <OrganizeRoutes />
              </Suspense>
            }
          />
        </Route>
        <Route element={<FieldShell />}>
          <Route path="today" element={<TodayPage />} />
          <Route path="capture" element={<CapturePage Booth={BoothDialog} />} />
          <Route path="doors/*" element={<DoorRoutes />} />
          <Route path="calls/*" element={<CallRoutes />} />
          <Route path="errands" element={<ErrandRoute />} />
          <Route path="launch" element={<LaunchPage />} />
          <Route
            path="organize/:eventId/launch"
            element={
              <Suspense fallback={<Loading />}>
                <LaunchBoardPage />
              </Suspense>
            }
          />
          <Route path="dashboard" element={<Dashboard />}>
            <Route index element={<Navigate to="contacts" replace />} />
            <Route
              path="contacts"
              element={
                <NetworkPage>
                  <Ticker />
                </NetworkPage>
              }
            />
            <Route path="district" element={<DistrictPage />} />
            <Route
              path="actions"
              element={
                <ActionsTab>
                  <QuizPath />
                </ActionsTab>
              }
            />
          </Route>
          <Route path="dashboard/import" element={<ImportPage />} />
          <Route path="dashboard/precincts" element={<CaptaincyPage />} />
          <Route path="roster/:eventId" element={<RosterPage />} />
          <Route path="upload-photo" element={<PhotoPage />} />
          <Route path="contact/:contactId" element={<ContactPage />} />
          <Route path="account" element={<MyAccountPage />} />
          <Route path="staff" element={<Navigate to="/admin" replace />} />
          <Route path="precincts" element={<PrecinctsRedirect />} />
          {/* All the rest of the path, since an id's slash does not always arrive escaped. */}
          <Route
            path="precinct/*"
            element={<PrecinctPage Application={ApplicationCard} StaffTools={CaptainsCard} />}
          />
          <Route
            path="turf/:precinctId"
            element={
              <Suspense fallback={<Loading />}>
                <TurfPage />
              </Suspense>
            }
          />
          <Route
            path="sync"
            element={
              <SyncPage>
                <QueuedPhotoCard />
                <ReadinessCard />
                <MapStorageCard />
                <InstallCard />
              </SyncPage>
            }
          />
        </Route>
      </Route>
      <Route path="*" element={<PublicRoutes />} />
    </Routes>
  );
}
