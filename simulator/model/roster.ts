// What hosts have said, in no order: the right answer must not depend on one.

export type Roster = {
  hosts: string[];
  walkIns: Array<{ id: string; shift: string; name: string }>;
  marks: Array<{ rsvp: string; id: string; said: string }>;
  undoings: Array<{ rsvp: string; mark: string }>;
  bookings: Array<{ rsvp: string; next: string; isBooked: boolean }>;
};

export const emptyRoster = (): Roster => ({
  hosts: [],
  walkIns: [],
  marks: [],
  undoings: [],
  bookings: [],
});

export type RosterInput = {
  id: string;
  shift_id: string;
  contact_name: string;
  rsvp_ids: string[];
  mark_id: string;
  mark_ids: string[];
  attendance: string;
  next_shift_id: string;
  is_booked: boolean;
};

export function changeRoster(roster: Roster, name: string, input: RosterInput): void {
  const { id, rsvp_ids = [] } = input;
  if (name === "roster.walk_in") {
    roster.walkIns.push({ id, shift: input.shift_id, name: input.contact_name.toLowerCase() });
    roster.marks.push({ rsvp: id, id, said: "attended" });
  }
  if (name === "roster.book")
    roster.bookings.push({ rsvp: id, next: input.next_shift_id, isBooked: input.is_booked });
  for (const rsvp of rsvp_ids) {
    if (name === "roster.mark")
      roster.marks.push({ rsvp, id: input.mark_id, said: input.attendance });
    else roster.undoings.push(...input.mark_ids.map((mark) => ({ rsvp, mark })));
  }
}

/** `ids` are all that one person has had on one shift. */
export function expectedAttendance(
  roster: Roster,
  ids: string[],
  hasPlace: boolean,
): string | null {
  const undone = roster.undoings.filter(({ rsvp }) => ids.includes(rsvp)).map(({ mark }) => mark);
  const standing = roster.marks.filter(
    ({ rsvp, id }) => ids.includes(rsvp) && !undone.includes(id),
  );
  if (standing.some(({ said }) => said === "attended")) return "attended";
  return standing.length > 0 && hasPlace ? "no_show" : null;
}

/** The shifts that were booked for them, and that no host took back. */
export function wishedBookings({ bookings }: Roster, ids: string[]): string[] {
  const theirs = bookings.filter(({ rsvp }) => ids.includes(rsvp));
  const takenBack = theirs.filter(({ isBooked }) => !isBooked).map(({ next }) => next);
  return theirs.map(({ next }) => next).filter((next) => !takenBack.includes(next));
}
