export const eventsPage = {
  title: "Events",
  headline: "Come out and meet your neighbors",
  intro: "Knock a few doors, work a booth or pull up a chair. Signing up takes a minute.",
  /** The card of a shared event's link, on a host that cannot look the event up. */
  anyEvent: {
    title: "You're invited",
    description: "See when and where it is, and save your place. You need no account.",
  },
};

const PICTURES: Record<string, string> = {
  "Town Hall": "/art/courthouse.svg",
  "Door Knocking": "/art/hero-town.svg",
  Rally: "/art/wind-farm.svg",
  "Fair Booth": "/art/hero-harvest.svg",
  "Coffee Hour": "/art/main-street.svg",
  "House Party": "/art/hero-porch.svg",
};

export function eventPicture(kind: string): string {
  return PICTURES[kind] ?? "/art/open-road.svg";
}
