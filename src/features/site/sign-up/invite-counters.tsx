import { useQuery } from "@tanstack/react-query";
import { asMember } from "#backend/member.ts";
import { formatCount } from "#domain/formats/text.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { inviteCountsQuery } from "./calls.ts";

/** `unsent` is how many are listed on the page, and not yet on the server. */
export function InviteCounters({ userId, unsent }: { userId: string; unsent: number }) {
  const counts = useQuery(inviteCountsQuery(asMember(userId)));
  const { data } = counts;
  if (!data && counts.error) return <QueryError title="Your counts did not load" query={counts} />;

  const figures = {
    "Contacts Added": data && data.added + unsent,
    "Invites Sent": data?.sent,
    Joined: data?.joined,
  };
  return (
    <dl className="grid grid-cols-3 divide-x divide-line rounded-card bg-sunken py-3 text-center">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="flex flex-col-reverse justify-end px-1">
          <dt className="text-muted text-sm leading-tight">{label}</dt>
          <dd className="headline text-3xl">{figure === undefined ? "–" : formatCount(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}
