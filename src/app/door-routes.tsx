import { Navigate, Route, Routes } from "react-router-dom";
import { DoorList } from "#features/field/doors/door-list.tsx";
import { DoorScreen } from "#features/field/doors/door-screen.tsx";
import { DoorsPage } from "#features/field/doors/doors-page.tsx";
import { UnlessTurfIsLost } from "#features/field/doors/lost-turf.tsx";
import { MyTurfPage } from "#features/field/doors/my-turf-page.tsx";
import { WalkMap } from "#features/field/doors/walk-map.tsx";
import { useInstallation } from "#features/field/install/installation.ts";

export function DoorRoutes() {
  const { isReadyOffline } = useInstallation();
  return (
    <Routes>
      <Route element={<DoorsPage isAppKept={isReadyOffline} />}>
        <Route element={<UnlessTurfIsLost />}>
          <Route index element={<DoorScreen />} />
          <Route path="list" element={<DoorList />} />
          <Route path="map" element={<WalkMap />} />
        </Route>
        <Route path="turf" element={<MyTurfPage />} />
      </Route>
      <Route path="*" element={<Navigate to="/doors" replace />} />
    </Routes>
  );
}
