import { identityOf } from "#domain/people/identity.ts";
import type { Person } from "#domain/people/person.ts";
import { Badge } from "#ui/badge.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { ContactStatusBadge } from "#widgets/contacts/contact-status-badge.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { MemberLink } from "./member-link.tsx";
import { Aside, Quote, Rows } from "./rows.tsx";

export function KnownByCard({ person }: { person: Person }) {
  const referrer = identityOf(person).account?.brought_in_by;
  const contacts = person.records.flatMap(({ id, contact }) => (contact ? { id, ...contact } : []));
  return (
    <Card title="Who knows them">
      {contacts.length === 0 && !referrer && (
        <p className="text-muted">No supporter has them as a contact.</p>
      )}
      <Rows>
        {referrer && (
          <li>
            <p className="font-bold">
              <MemberLink member={referrer} />
            </p>
            <Aside>Brought them in</Aside>
          </li>
        )}
        {contacts.map((contact) => (
          <li key={contact.id}>
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-bold">
              {contact.owner ? <MemberLink member={contact.owner} /> : "No owner"}
              {contact.do_not_contact && <Badge tone="alert">Do not contact</Badge>}
              {contact.status !== "imported" && <ContactStatusBadge status={contact.status} />}
            </div>
            <Aside>
              {[
                contact.relationship,
                contact.is_personal ? "Personal contact" : "The campaign’s contact",
              ]
                .filter(Boolean)
                .join(" · ")}
            </Aside>
            {contact.taken_for && (
              <Notice tone="waiting">
                They picked another record on the voter list:{" "}
                <PersonLink id={contact.taken_for.id}>{contact.taken_for.name}</PersonLink>. If they
                are right, link their contact there instead.
              </Notice>
            )}
            {contact.notes && <Quote>{contact.notes}</Quote>}
          </li>
        ))}
      </Rows>
    </Card>
  );
}
