import type { Effect } from "#domain/sync/effect.ts";
import type { PushedMutation, PushResult } from "#domain/sync/protocol.ts";
import type { Intent } from "#domain/sync/records.ts";
import { Breach } from "./breach.ts";
import { apply, type Model } from "./model.ts";

/** One mutation that a volunteer saw saved, and all that has become of it. */
export type Save = {
  id: string;
  name: string;
  person: string;
  /** Its queue: all that this person saved on the same handset, in order. */
  queue: Save[];
  effects: Effect[];
  /** The ids of the rows that it changes or refers to. */
  rows: string[];
  /** Nothing that can happen in a run is a reason to refuse it. */
  isSure: boolean;
  /** In any generation. */
  wasCommitted?: boolean;
  wasAcknowledged?: boolean;
  /** A whole pass has brought its result back. */
  wasPulled?: boolean;
  /** Its owner discarded or replaced it. */
  isWithdrawn?: boolean;
  /** The phone need not keep it for a restore: after a sign-out, a deactivation or an erasure. */
  isForfeit?: boolean;
};

const ALWAYS_TAKEN = ["contact.add", "contact.import", "event.create", "export.record"];

export const describe = ({ name, id }: Pick<Save, "name" | "id">) => `${name} ${id}`;

/** The record of a run's saves, against which the server's answers are judged. */
export class Ledger {
  readonly saves = new Map<string, Save>();
  readonly #erased = new Set<string>();

  note(
    id: string,
    intent: Intent & { isFlawed?: true },
    { person, queue }: Pick<Save, "person" | "queue">,
  ): Save {
    const { name } = intent;
    const effects = intent.effects(0);
    const rows = [...effects, ...intent.needs].map((row) => row.id);
    const isSure = ALWAYS_TAKEN.includes(name) && !intent.isFlawed;
    const isForfeit = rows.some((row) => this.#erased.has(row));
    const save = { id, name, person, queue, effects, rows, isSure, isForfeit };
    this.saves.set(id, save);
    return save;
  }

  /** Judges one answer of a push that has just committed, and brings the model up to date. */
  committed(model: Model, caller: string, mutation: PushedMutation, result: PushResult): void {
    const save = this.saves.get(mutation.id);
    const what = describe(mutation);
    if (!save) throw new Breach(1, `${what} was sent, though its save had failed`);
    if (save.person !== caller) throw new Breach(6, `${what} was sent as someone else`);

    if (result.status === "refused" && model.applied.has(save.id)) {
      throw new Breach(2, `${what} was applied, and its repeat refused as ${result.reason}`);
    }
    if (result.status === "refused" && save.isSure) {
      throw new Breach(4, `${what} was refused as ${result.reason}`);
    }
    if (result.status === "unknown" && mutation.version === 1) {
      throw new Breach(9, `the server no longer knows ${what}`);
    }
    if (result.status !== "applied" || model.applied.has(save.id)) return;

    const overtaken = this.waitsFor(save).find(
      ({ id, isForfeit }) => !model.applied.has(id) && !isForfeit,
    );
    if (overtaken && !save.isWithdrawn) {
      throw new Breach(3, `${what} was applied before ${describe(overtaken)}`);
    }
    const { message } = mutation.input as { message?: string };
    if (message && save.wasAcknowledged) model.replayedMessages.add(message);
    save.wasCommitted = true;
    apply(model, caller, mutation);
  }

  /** The earlier saves of its queue that change a row which it uses. */
  waitsFor(save: Save): Save[] {
    return save.queue
      .slice(0, save.queue.indexOf(save))
      .filter(
        ({ effects, isWithdrawn }) =>
          !isWithdrawn && effects.some(({ id }) => save.rows.includes(id)),
      );
  }

  /** With it go the later changes to any row that it would have made. */
  discarded(save: Save): void {
    const made = save.effects.flatMap(({ kind, id }) => (kind === "create" ? id : []));
    for (const later of save.queue.slice(save.queue.indexOf(save))) {
      if (later === save || later.effects.some(({ id }) => made.includes(id)))
        later.isWithdrawn = true;
    }
  }

  forfeit(saves: Save[]): void {
    for (const save of saves) save.isForfeit ||= save.wasCommitted;
  }

  erased(contact: string): void {
    this.#erased.add(contact);
    for (const save of this.saves.values()) save.isForfeit ||= save.rows.includes(contact);
  }
}
