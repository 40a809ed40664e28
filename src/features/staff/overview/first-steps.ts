import type { StepsDone } from "./calls.ts";

export type Step = { name: keyof StepsDone; title: string; about: string; to: string };

/** From an empty campaign to its first canvass, in the order that each needs the one before. */
export const FIRST_STEPS: Step[] = [
  {
    name: "map",
    title: "Load your district’s map",
    about:
      "Whoever runs the server does it, with “porchlight geo fetch” and then “porchlight geo load geo”. " +
      "Check the precincts here.",
    to: "/admin/precincts",
  },
  {
    name: "voters",
    title: "Import the voter list",
    about: "The state’s file or an export from VAN. It says who lives behind each door.",
    to: "/admin/doors/list",
  },
  {
    name: "script",
    title: "Write a script",
    about: "What volunteers say and ask. There are starters to copy.",
    to: "/admin/doors/script",
  },
  {
    name: "list",
    title: "Save a list",
    about: "The voters whom you want to reach first.",
    to: "/admin/lists",
  },
  {
    name: "turf",
    title: "Make a round and cut turf",
    about: "Divide the list’s doors into walks for one volunteer each.",
    to: "/admin/doors/turf/all",
  },
  {
    name: "volunteers",
    title: "Invite volunteers",
    about: "This is done once the first of them has an account.",
    to: "/admin/manage/invitations",
  },
  {
    name: "goals",
    title: "Set your goals",
    about: "The votes that you need to win, or what to get done each week.",
    to: "/admin/goals",
  },
  {
    name: "work",
    title: "Plan an event or give out turf",
    about: "Publish a shift for volunteers to join, or assign someone a turf.",
    to: "/admin/events",
  },
  {
    name: "door",
    title: "Knock on the first door",
    about: "Volunteers record it in the field app. It counts once their phone has synced.",
    to: "/doors",
  },
];
