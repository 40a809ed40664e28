import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Contact } from "#domain/contacts/contact.ts";
import { friendsWhoseVoteIs, wayToRemind } from "#domain/contacts/friends-voting.ts";
import type { OutreachKind } from "#domain/contacts/outreach.ts";
import { timeAgo } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { reachContact } from "#domain/mutations/reach-contact.ts";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { useNow } from "#ui/use-now.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { RemindButton } from "./remind-button.tsx";

function Friend({ friend, now }: { friend: Contact; now: number }) {
  const { id: contact_id, contact_name, last_reached_at } = friend;
  const { outbox } = useWorkspace();
  const { run, error } = useWrite();
  const way = wayToRemind(friend);
  const reached = last_reached_at && `You reached out ${timeAgo(Date.parse(last_reached_at), now)}`;

  function record(kind: OutreachKind) {
    const intent = reachContact.intent({ id: crypto.randomUUID(), contact_id, kind }, contact_name);
    void run(() => outbox.record([intent]));
  }

  return (
    <li className="py-1.5">
      <div className="flex items-center gap-3">
        <Link
          to={`/contact/${contact_id}`}
          className="group grid min-h-target min-w-0 flex-1 content-center"
        >
          <strong className="leading-tight group-hover:underline">{contact_name}</strong>
          <span className="text-muted text-sm">{way ? reached : "Asked not to be contacted"}</span>
        </Link>
        {way && <RemindButton {...{ friend, way }} onBegin={record} />}
      </div>
      <WriteError title="This was not recorded" error={error} />
    </li>
  );
}

type ListProps = { title: string; friends: Contact[]; now: number; children: ReactNode };

function FriendList({ title, friends, now, children }: ListProps) {
  if (friends.length === 0) return null;
  return (
    <Card title={title}>
      <p className="text-muted text-sm">{children}</p>
      <ul className="-mb-1.5 divide-y divide-line">
        {friends.map((friend) => (
          <Friend key={friend.id} {...{ friend, now }} />
        ))}
      </ul>
    </Card>
  );
}

/** Nothing until a ballot file tells of some confirmed friend. */
export function FriendsVoting({ contacts }: { contacts: Contact[] }) {
  const now = useNow();
  const waiting = friendsWhoseVoteIs(false, contacts, now);
  const voted = friendsWhoseVoteIs(true, contacts, now).length;

  return (
    <>
      {waiting.length === 0 && voted > 0 && (
        <Notice tone="good">
          {plural(voted, "friend of yours has", "friends of yours have")} voted.
        </Notice>
      )}
      <FriendList title="Friends yet to vote" friends={waiting} now={now}>
        {voted > 0 && `${formatCount(voted)} of ${formatCount(voted + waiting.length)} voted. `}
        This is from the county’s records, which can be a few days behind. You send each reminder
        from your own phone.
      </FriendList>
      <FriendList
        title="Friends to ask"
        friends={friendsWhoseVoteIs(null, contacts, now)}
        now={now}
      >
        They may have voted. To protect voters, we tell you only if their number matched the voter
        list when you found them there, or once you take turf or join a phone bank.
      </FriendList>
    </>
  );
}
