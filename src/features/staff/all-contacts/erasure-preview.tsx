import { Plus } from "lucide-react";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";
import { type Erasure, type HeldRecord, otherAddresses, RECORD_KINDS } from "./erasure.ts";
import { ownerOf } from "./wording.ts";

type ErasurePreviewProps = {
  held: Erasure;
  asked: string[];
  /** The ids of the records that are someone else's. */
  spared: string[];
  onSpared(ids: string[]): void;
  onAddress(address: string): void;
};

function describe(record: HeldRecord): string {
  const kind = RECORD_KINDS[record.kind] ?? "Form";
  const source = record.kind.endsWith("contact") ? `${kind} of ${ownerOf(record)}` : kind;
  const editor = record.kind === "waiting_change" && `Made by ${ownerOf(record)}`;
  return [source, editor, record.email, record.phone].filter(Boolean).join(" · ");
}

export function ErasurePreview({ held, asked, spared, onSpared, onAddress }: ErasurePreviewProps) {
  const { records, consents, edits, messages } = held;
  const chosen = records.filter(({ id }) => !spared.includes(id));
  const others = otherAddresses(chosen, asked);

  return (
    <>
      <div>
        <h3 className="font-bold text-lg">What the campaign holds</h3>
        <p className="text-muted">
          {plural(records.length, "record")}, {plural(consents, "answer")} about consent,{" "}
          {plural(edits, "edit")} and {plural(messages, "message")}.
          {records.length > 0 && " Two people can share an address: untick what is someone else’s."}
        </p>
      </div>
      {records.map((record) => (
        <Checkbox
          key={record.id}
          label={record.name ?? "No name"}
          description={describe(record)}
          checked={chosen.includes(record)}
          onChange={(isTheirs) =>
            onSpared(isTheirs ? spared.filter((id) => id !== record.id) : [...spared, record.id])
          }
        />
      ))}
      {others.length > 0 && (
        <div className="flex flex-wrap gap-2">
          <p className="w-full text-muted">
            More may be held under these. Add those that are theirs.
          </p>
          {others.map((address) => (
            <Button key={address} aria-label={`Add ${address}`} onClick={() => onAddress(address)}>
              <Plus className="size-5" />
              <span className="wrap-anywhere">{address}</span>
            </Button>
          ))}
        </div>
      )}
      {held.has_opted_out && <Notice tone="plain">They have opted out, and that is kept.</Notice>}
      {held.has_account && (
        <Notice tone="waiting">
          They also have an account, which stays. They can delete it under My Account.
        </Notice>
      )}
    </>
  );
}
