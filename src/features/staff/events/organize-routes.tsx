import { CalendarOff } from "lucide-react";
import { Navigate, Outlet, Route, Routes } from "react-router-dom";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { EventPage } from "./event-page.tsx";
import { EditPage, NewPage } from "./form-pages.tsx";
import { OrganizePage } from "./list-pages.tsx";
import { useGround } from "./use-ground.ts";

function ForOrganizers() {
  const ground = useGround();
  if (!ground) return <Loading />;
  if (ground.isEverywhere || ground.own.length > 0) return <Outlet />;
  return (
    <EmptyState icon={CalendarOff} heading="h1" title="Staff and captains plan events">
      <title>Events</title>
      To be a captain, apply on your precinct’s page. Staff and organizers need their e-mailed code
      on this device.
    </EmptyState>
  );
}

/** Every screen under `/organize`, but for a launch's. */
export function OrganizeRoutes() {
  return (
    <div className="grid grid-cols-1 gap-4">
      <Routes>
        <Route element={<ForOrganizers />}>
          <Route index element={<OrganizePage />} />
          <Route path="new" element={<NewPage />} />
          <Route path=":eventId/edit" element={<EditPage />} />
        </Route>
        <Route path=":eventId" element={<EventPage />} />
        <Route path="*" element={<Navigate to="/organize" replace />} />
      </Routes>
    </div>
  );
}
