import { Navigate, Route, Routes } from "react-router-dom";
import { Permitted } from "#features/staff/command-center/permitted.tsx";
import { SelectingPrecincts } from "#features/staff/organizing/selection.tsx";
import { MOVED, SECTIONS } from "./staff-pages.tsx";
import { StaffShell } from "./staff-shell.tsx";

/** Every screen under `/admin`. To add one, add its line to staff-pages.tsx. */
export function StaffApp() {
  return (
    <Routes>
      <Route element={<StaffShell />}>
        <Route element={<SelectingPrecincts />}>
          {SECTIONS.flatMap(({ pages }) => pages).map((page) => (
            <Route key={page.path} path={page.path} element={<Permitted page={page} />} />
          ))}
        </Route>
        {Object.entries(MOVED).map(([from, to]) => (
          <Route key={from} path={from} element={<Navigate to={`/admin/${to}`} replace />} />
        ))}
        <Route path="*" element={<Navigate to="/admin" replace />} />
      </Route>
    </Routes>
  );
}
