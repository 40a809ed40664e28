import { UserCheck } from "lucide-react";
import { useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { recordFriendSupport } from "#domain/mutations/record-friend-support.ts";
import { townAndAge } from "#domain/people/friends.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { SupportChips } from "#widgets/doors/support-chips.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { withdrawFriend } from "./calls.ts";
import { useFriendCall } from "./use-friend-call.ts";

type ConfirmedFriendProps = { contact: Contact; friend: NonNullable<Contact["friend"]> };

function WithdrawDialog({ contact, onClose }: { contact: Contact; onClose(): void }) {
  const { send, isBusy, error } = useFriendCall();
  return (
    <Dialog
      title="Not them after all?"
      description={`${contact.contact_name} stays in your network, and you can look again. This needs signal.`}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            aria-disabled={isBusy}
            onClick={async () => (await send(withdrawFriend(contact.id))) && onClose()}
          >
            Take it back
          </Button>
        </>
      }
    >
      {error && <WriteError title="This was not taken back" error={error} />}
    </Dialog>
  );
}

export function ConfirmedFriend({ contact, friend }: ConfirmedFriendProps) {
  const { outbox } = useWorkspace();
  const { run, error } = useWrite();
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const toast = useToast();

  async function record(support: number | null) {
    const intent = recordFriendSupport.intent({ id: contact.id, support }, contact.contact_name);
    if (await run(() => outbox.record([intent]))) {
      toast({ title: support === null ? "Support cleared" : "Support saved" });
    }
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="flex gap-2.5">
        <UserCheck className="mt-0.5 size-5 text-good" />
        <span className="min-w-0">
          <strong className="block">{friend.name}</strong>
          {townAndAge(friend)}
        </span>
      </p>
      <div className="-mx-2 [&_legend]:px-2">
        <SupportChips label="Where do they stand?" value={friend.support} onChange={record} />
      </div>
      <WriteError error={error} />
      <p className="text-muted text-sm">Only you and the campaign's staff see your answer.</p>
      <Button
        variant="quiet"
        className="-m-2 justify-self-start px-2! underline"
        onClick={() => setIsWithdrawing(true)}
      >
        Not them after all
      </Button>
      {isWithdrawing && (
        <WithdrawDialog contact={contact} onClose={() => setIsWithdrawing(false)} />
      )}
    </div>
  );
}
