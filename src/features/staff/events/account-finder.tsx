import { type ReactNode, useState } from "react";
import { Named } from "#ui/table.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { useVolunteers, type Volunteer } from "#widgets/doors/calls.ts";
import { SearchInput } from "#widgets/people/search-input.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";

type AccountFinderProps = { precinctId: string | null; choiceFor(account: Volunteer): ReactNode };

/** The precinct's people, and anyone by their whole e-mail address. Staff and organizers find their own by name. */
export function AccountFinder({ precinctId, choiceFor }: AccountFinderProps) {
  const [typed, setTyped] = useState("");
  const isOrganizer = Boolean(useOwnCounties()?.length);
  const query = useVolunteers(precinctId, useSettled(typed));
  return (
    <>
      <SearchInput
        aria-label="Find an account"
        placeholder="Name or e-mail address"
        value={typed}
        onChange={setTyped}
      />
      <Answer
        query={query}
        failure="Failed to search"
        empty={
          isOrganizer
            ? "Nobody was found. Send the event’s link to anyone who lives outside your counties."
            : "Nobody was found. Try their whole e-mail address."
        }
      >
        {(accounts) => (
          <ul aria-label="Accounts" className="divide-y divide-line">
            {accounts.map((account) => (
              <li key={account.user_id} className="flex min-h-16 items-center gap-3 py-2">
                <p className="min-w-0 flex-1">
                  <Named name={account.name}>{account.email}</Named>
                </p>
                {choiceFor(account)}
              </li>
            ))}
          </ul>
        )}
      </Answer>
    </>
  );
}
