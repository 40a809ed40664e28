import { PUBLIC_PATHS } from "#app/public-paths.ts";

type Ids = { contact: string; precinct: string; event: string };

/** Open to anyone. */
export const OPEN_ROUTES = [
  ...PUBLIC_PATHS,
  "/booth",
  "/email-confirmation",
  "/email-confirmed",
  "/events/none",
  "/invitation",
  "/launch",
  "/nowhere",
  "/onboarding?email=pat@example.com&issueId=energy",
  "/reset-password",
  "/rsvp",
  "/unsubscribe",
  "/welcome",
];

/** These work with no signal. */
export function fieldRoutes({ contact, precinct, event }: Ids): string[] {
  return [
    "/today",
    "/capture",
    "/doors",
    "/doors/list",
    "/doors/map",
    "/doors/turf",
    "/calls",
    "/calls/list",
    "/calls/banks",
    "/errands",
    "/dashboard",
    "/dashboard/contacts",
    "/dashboard/district",
    "/dashboard/actions",
    "/dashboard/import",
    "/dashboard/precincts",
    `/contact/${contact}`,
    `/precinct/${precinct}`,
    `/turf/${precinct}`,
    "/precincts",
    `/roster/${event}`,
    "/upload-photo",
    "/account",
    "/sync",
  ];
}

const under = (path: string, pages: string) => pages.split(" ").map((page) => `${path}/${page}`);

export const staffRoutes = ({ contact, event }: Ids) => [
  "/staff",
  "/admin",
  ...under("/admin", "people lists lists/new precincts organizing analytics inbox"),
  ...under("/admin/people", "review linked different import"),
  ...under("/admin/doors", "results turf turf/all list script do-not-walk"),
  "/admin/goals",
  "/admin/volunteers",
  "/admin/errands",
  "/admin/calls",
  "/admin/events",
  "/admin/events/results",
  "/organize",
  ...under("/organize", `new ${event} ${event}/launch`),
  `/admin/events/${event}/invite`,
  `/admin/people/${contact}`,
  ...under("/admin/voting", "board guide"),
  ...under("/admin/news", "articles quizzes"),
  ...under("/admin/manage", "accounts invitations campaigns contacts unplaced"),
  ...under("/admin/manage", "duplicates announcements messages log"),
];

/** For each role, the routes on which it sees something that the roles before it do not. */
export function routesThatDiffer(ids: Ids): Record<string, string[]> {
  const managed = ["/dashboard", `/precinct/${ids.precinct}`, `/turf/${ids.precinct}`];
  return {
    supporter: [
      // One page stands for the site's header and footer.
      "/",
      "/issues/energy",
      "/precinct-lookup",
      "/auth",
      "/signup",
      ...OPEN_ROUTES.filter((route) => !PUBLIC_PATHS.includes(route)),
      ...fieldRoutes(ids),
    ],
    captain: [...managed, "/dashboard/district", "/doors", "/doors/turf", `/roster/${ids.event}`],
    organizer: ["/admin", ...under("/admin", "goals volunteers lists organizing manage/log")],
    staff: [...managed, "/", ...staffRoutes(ids)],
  };
}
