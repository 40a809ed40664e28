// The rules themselves are in supabase/schemas/volunteers/groups.sql.

export const GROUP_NAMES = ["new", "lapsed", "no_show", "ready"] as const;

export type Group = (typeof GROUP_NAMES)[number];

export const GROUPS: Record<Group, { label: string; rule: string; empty: string }> = {
  new: {
    label: "New",
    rule: "They made an account, or signed up for their first shift, in the last 14 days.",
    empty: "Nobody has joined in the last 14 days.",
  },
  lapsed: {
    label: "Lapsed",
    rule: "They helped in the last 60 days but not in the last 14, and have no shift booked.",
    empty: "Nobody has lapsed.",
  },
  no_show: {
    label: "Did not show",
    rule: "They were marked as missing a shift in the last 14 days, and have not helped that day or since.",
    empty: "Nobody is waiting to be asked back.",
  },
  ready: {
    label: "Ready to lead",
    rule: "They helped on at least 5 of the last 30 days, have not stopped, and are not yet a captain.",
    empty: "Nobody has helped on that many days yet.",
  },
};
