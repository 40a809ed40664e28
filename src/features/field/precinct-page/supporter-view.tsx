import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { countByStatus } from "#domain/precincts/precinct-insights.ts";
import { type ListedContact, listContacts } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { AddEventContacts } from "./event-contacts.tsx";
import { InvitePeople } from "./invite-people.tsx";
import { PrecinctContacts } from "./precinct-contacts.tsx";

function DistrictImpact() {
  const contacts = usePhoneQuery(listContacts)?.map(({ contact }) => contact);
  if (!contacts) return null;
  const { invited, joined } = countByStatus(contacts);
  return (
    <Card title="Your district-wide impact">
      <Stats
        className="grid-cols-3 *:justify-start *:border-0 *:p-0!"
        stats={[
          { label: "Total People Added", value: contacts.length },
          { label: "Total Invites Sent", value: invited + joined },
          { label: "Total People Joined", value: joined },
        ]}
      />
      <Button asChild className="mt-4 max-md:w-full">
        <Link to="/dashboard">Add Local Neighbors &amp; Friends</Link>
      </Button>
    </Card>
  );
}

type SupporterViewProps = {
  precinct: Precinct;
  listed: ListedContact[];
  /** The way to become its captain. */
  children: ReactNode;
};

export function SupporterView({ precinct, listed, children }: SupporterViewProps) {
  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow md:*:grow-0">
        <InvitePeople precinct={precinct} />
        <AddEventContacts precinct={precinct} variant="secondary" />
      </div>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
        {children}
        <DistrictImpact />
      </div>
      <section className="grid grid-cols-1 gap-2">
        <h2 className="font-bold text-lg">Your contacts here</h2>
        <PrecinctContacts found={listed} empty="You have no contacts in this precinct yet." />
      </section>
    </>
  );
}
