import { Route, Routes } from "react-router-dom";
import { SiteShell } from "#features/site/shell/site-shell.tsx";
import { accountRoutes } from "./account-routes.tsx";
import { joinRoutes } from "./join-routes.tsx";
import { siteRoutes } from "./site-routes.tsx";

export function PublicRoutes() {
  return (
    <Routes>
      <Route element={<SiteShell />}>
        {siteRoutes}
        {joinRoutes}
        {accountRoutes}
      </Route>
    </Routes>
  );
}
