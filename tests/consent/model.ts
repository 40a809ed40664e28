// Whom the campaign may write to, from the rules in docs/consent.md and with none of the product's code.

/** A form, an account or a contact, as it is now. */
export type Held = {
  kind: "form" | "account" | "contact";
  id: string;
  email: string;
  phone: string;
  /** An account's own address, or that of a contact's owner. */
  isVerified?: boolean;
  /** A contact that is deleted or marked do not contact. */
  isSilenced?: boolean;
};

export type Said = {
  address: string;
  /** To "resume" ends an opt-out without agreeing, and to "take back" ends a yes without refusing. */
  what: "yes" | "no" | "resume" | "take back";
  by: "proven" | "unproven" | "volunteer" | "staff" | "provider";
  on?: Held;
  /** Given before everything else, on a phone that had no signal. */
  isLate?: boolean;
};

/** In the order in which the server heard it. */
export type History = Said[];

const after = (history: History, said: Said) => history.slice(history.indexOf(said) + 1);

/** Its own record has not said otherwise since. */
function holds(history: History, yes: Said): boolean {
  const since = yes.isLate ? history : after(history, yes);
  const undoes = ({ on, address, what }: Said) =>
    on === yes.on && address === yes.address && (what === "no" || what === "take back");
  return !(yes.on && since.some(undoes));
}

function stands(history: History, yes: Said): boolean {
  const { on, address } = yes;
  const isMoved = on?.kind === "contact" && ![on.email, on.phone].includes(address);
  return holds(history, yes) && !isMoved && !on?.isSilenced;
}

function waits({ on, by }: Said): boolean {
  return (by === "volunteer" || on?.kind === "account") && !on.isVerified;
}

function lifts(history: History, yes: Said, no: Said): boolean {
  if (yes.address !== no.address || !["yes", "resume"].includes(yes.what)) return false;
  if (!stands(history, yes) || (waits(yes) && yes.on !== no.on)) return false;
  return yes.by === "proven" || (yes.by === "unproven" && no.by === "unproven");
}

function optOuts(history: History): Said[] {
  return history.filter(
    (no) =>
      no.what === "no" &&
      no.by !== "volunteer" &&
      !after(history, no).some((yes) => lifts(history, yes, no)),
  );
}

export function hasOptedOut(history: History, address: string): boolean {
  return optOuts(history).some((no) => no.address === address);
}

export function mayAnnounce(history: History, address: string): boolean {
  const agrees = (said: Said) =>
    said.address === address && said.what === "yes" && stands(history, said) && !waits(said);
  return !hasOptedOut(history, address) && history.some(agrees);
}

/** A supporter's own note to a friend needs no yes. */
export function mayShare(history: History, contact: Held): boolean {
  const boxes = history.filter(({ on, address }) => on === contact && address === contact.email);
  const isWithdrawn =
    boxes.some(({ what }) => what === "no") &&
    !boxes.some((said) => said.what === "yes" && holds(history, said));
  return (
    contact.isVerified &&
    !contact.isSilenced &&
    !isWithdrawn &&
    !hasOptedOut(history, contact.email)
  );
}

/** What is left once some answers are deleted: of those, only the opt-outs. */
export function without(history: History, isDeleted: (said: Said) => boolean): History {
  const standing = optOuts(history);
  return history.flatMap((said) => {
    if (!isDeleted(said)) return said;
    return standing.includes(said) ? { ...said, on: undefined } : [];
  });
}
