import { Search } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import type { Contact } from "#domain/contacts/contact.ts";
import type { Look } from "#domain/people/friends.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useAsk } from "#workspace/use-server.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useProfile, useWorkspace } from "#workspace/workspace.ts";
import { findFriend } from "./calls.ts";
import { CandidatesDialog } from "./candidates-dialog.tsx";
import { ConfirmedFriend } from "./confirmed-friend.tsx";
import { messageOf } from "./use-friend-call.ts";

type VoterListCardProps = { listed: ListedContact; onEdit(): void };

const SO_FAR: Record<string, string> = {
  not_listed: "You did not find them on the list.",
  unlinked: "The campaign has undone your match.",
};

const invitation = ({ friend }: Contact) =>
  SO_FAR[friend?.answer ?? ""] ?? "Say which voter they are, and then where they stand.";

function FindFriend({ listed: { contact, delivery }, onEdit }: VoterListCardProps) {
  const { syncNow } = useWorkspace();
  const ask = useAsk();
  const { run, isBusy, error } = useWrite(messageOf);
  const [look, setLook] = useState<Look | null>(null);
  const isUnverified = useProfile()?.email_verified === false;

  async function find() {
    // The server looks for the name that it has.
    if (delivery.state === "on-phone") await syncNow();
    setLook(await ask(findFriend(contact.id)));
  }

  function edit() {
    setLook(null);
    onEdit();
  }

  if (isUnverified) {
    return (
      <p>
        <Link to="/account" className="font-bold underline">
          Verify your e-mail address
        </Link>{" "}
        to find your friends on the list.
      </p>
    );
  }
  if (delivery.state === "needs-attention") {
    return <p>A change to this contact needs your attention first.</p>;
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <p>{invitation(contact)}</p>
      <Button aria-disabled={isBusy} onClick={() => run(find)}>
        <Search className="size-5" />
        {isBusy ? "Looking…" : contact.friend ? "Look again" : "Find them on the list"}
      </Button>
      <WriteError title="Could not look" error={error} />
      <p className="text-muted text-sm">This needs signal. The campaign logs each look.</p>
      {look && (
        <CandidatesDialog {...{ contact, look }} onEdit={edit} onClose={() => setLook(null)} />
      )}
    </div>
  );
}

/** Not for someone who was signed up at their door, where the visit has said all this. */
export function VoterListCard(props: VoterListCardProps) {
  const { contact } = props.listed;
  if (contact.signed_up_as && !contact.friend) return null;
  return (
    <Card title="Voter list">
      {contact.friend?.answer === "confirmed" ? (
        <ConfirmedFriend contact={contact} friend={contact.friend} />
      ) : (
        <FindFriend {...props} />
      )}
    </Card>
  );
}
