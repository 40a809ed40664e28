import { plural } from "#domain/formats/text.ts";
import { type Figures, invitationAwards, quizzesPassed } from "./score.ts";

export const WEEKLY_GOAL = 10;

export type Checklist = { photo: boolean; invite: boolean; quiz: boolean };

/** An invitation counts once it is asked for. For the quiz, one right answer is enough. */
export function profileChecklist(figures: Figures): Checklist {
  return {
    photo: figures.hasPhoto,
    invite: figures.directInvites > 0 || invitationAwards(figures).length > 0,
    quiz: figures.attempts.some(({ score }) => score > 0),
  };
}

export function percentComplete(checklist: Checklist): number {
  const items = Object.values(checklist);
  return Math.round((100 * items.filter(Boolean).length) / items.length);
}

type Ladder = {
  count(figures: Figures): number;
  /** What to do, given a number with its noun. */
  task(howMany: string): string;
  noun: [one: string, many?: string];
  steps: Record<string, number>;
};

const LADDERS = {
  contacts: {
    count: ({ contacts }) => contacts,
    task: (howMany) => `Add ${howMany}`,
    noun: ["contact"],
    steps: { "First Handshake": 1, Connector: 25, "Knows Everyone": 100 },
  },
  invitations: {
    count: (figures) => invitationAwards(figures).length,
    task: (howMany) => `Invite ${howMany}`,
    noun: ["person", "people"],
    steps: { "Ice Breaker": 1, "Word Spreader": 10, "Town Crier": 50 },
  },
  joined: {
    count: ({ joined }) => joined,
    task: (howMany) => `See ${howMany} join`,
    noun: ["contact"],
    steps: { Recruiter: 1, "Team Builder": 5, Organizer: 20 },
  },
  ripple: {
    count: ({ ripple }) => ripple,
    task: (howMany) => `Have your recruits bring in ${howMany}`,
    noun: ["person", "people"],
    steps: { "First Ripple": 1, "Wave Maker": 10 },
  },
  quizzes: {
    count: quizzesPassed,
    task: (howMany) => `Pass ${howMany}`,
    noun: ["quiz", "quizzes"],
    steps: { "Quick Study": 1, Scholar: 5 },
  },
  doors: {
    count: ({ doorsKnocked }) => doorsKnocked,
    task: (howMany) => `Knock on ${howMany}`,
    noun: ["door"],
    steps: { "First Knock": 1, "Block Walker": 100, "Shoe Leather": 500 },
  },
  shifts: {
    count: ({ shiftsWorked }) => shiftsWorked,
    task: (howMany) => `Work ${howMany}`,
    noun: ["shift"],
    steps: { "Showed Up": 1, Regular: 5, Mainstay: 15 },
  },
} satisfies Record<string, Ladder>;

export type BadgeKind = keyof typeof LADDERS;

export type BadgeProgress = {
  kind: BadgeKind;
  count: number;
  earned: string[];
  next: { name: string; goal: number; task: string } | undefined;
};

/** Badges are not stored: each stands for as long as its figure does. */
export function badges(figures: Figures): BadgeProgress[] {
  return Object.entries<Ladder>(LADDERS).map(([kind, ladder]) => {
    const count = ladder.count(figures);
    const steps = Object.entries(ladder.steps).map(([name, goal]) => ({
      name,
      goal,
      task: ladder.task(plural(goal, ...ladder.noun)),
    }));
    return {
      kind: kind as BadgeKind,
      count,
      earned: steps.filter(({ goal }) => goal <= count).map(({ name }) => name),
      next: steps.find(({ goal }) => goal > count),
    };
  });
}
