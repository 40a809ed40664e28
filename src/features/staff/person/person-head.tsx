import { Mail, Phone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { formatDate } from "#domain/formats/dates.ts";
import { callAddress } from "#domain/formats/phone.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { type Address, identityOf, isUnverified, waysToReach } from "#domain/people/identity.ts";
import { describeSupportSource, describeVoter } from "#domain/people/page-words.ts";
import type { Person } from "#domain/people/person.ts";
import { precinctLabel, precinctPath } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { StandingBadges } from "#widgets/consent/standing-badges.tsx";
import { OrganizerBadge } from "#widgets/organizers/organizer-badge.tsx";
import { BadNumberBadge } from "./bad-number.tsx";
import { Naming } from "./member-link.tsx";
import { Aside } from "./rows.tsx";
import { SupportBadge } from "./support-badge.tsx";
import { SupportDialog } from "./support-dialog.tsx";
import { TagsDialog } from "./tags-dialog.tsx";

const LINK = "underline decoration-line underline-offset-4 hover:decoration-current";

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt className="mb-0.5 font-bold text-muted text-sm">{label}</dt>
      <dd className="grid grid-cols-1 justify-items-start gap-1">{children}</dd>
    </div>
  );
}

/** An opt-out is said beside it. One from e-mail or calls also takes its link away, as a bad number does. */
function Way({ address, isEmail, from, standings, mark }: Address) {
  const Icon = isEmail ? Mail : Phone;
  const refusals = Object.entries(standings).filter(([, standing]) => standing === "opted_out");
  const isOpen = !mark && standings[isEmail ? "email" : "call"] !== "opted_out";
  const href = isEmail
    ? `mailto:${encodeURIComponent(address).replace("%40", "@")}`
    : callAddress(address);
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <span className="flex items-center gap-2">
        <Icon className="size-4 text-muted" />
        {isOpen ? (
          <a href={href} className={LINK}>
            {formatRecipient(address)}
          </a>
        ) : (
          formatRecipient(address)
        )}
      </span>
      {isUnverified(from) && <Aside>Unverified</Aside>}
      {mark && <BadNumberBadge mark={mark} />}
      <StandingBadges standings={Object.fromEntries(refusals)} />
    </div>
  );
}

function Marks({ person }: { person: Person }) {
  const { voter, account } = identityOf(person);
  const accountId = person.records.find((record) => record.account)?.id;
  return (
    <div className="mt-2 flex flex-wrap gap-1.5">
      {voter?.left_at ? (
        <Badge tone="waiting">Off the voter rolls since {formatDate(voter.left_at)}</Badge>
      ) : (
        <Badge>{voter ? "On the voter list" : "Not linked to a voter"}</Badge>
      )}
      {account?.is_active && <Badge>{account.is_verified ? "Member" : "Unverified member"}</Badge>}
      {accountId && <OrganizerBadge userId={accountId} />}
      {account?.is_active === false && <Badge tone="alert">Deactivated</Badge>}
      {voter?.has_voted && <Badge tone="good">Has voted</Badge>}
      {person.voter_file?.ballot?.standing === "rejected" && (
        <Badge tone="alert">Ballot rejected</Badge>
      )}
      {voter?.do_not_walk_since && (
        <Badge tone="alert">Do Not Walk since {formatDate(voter.do_not_walk_since)}</Badge>
      )}
      {person.records.some(({ contact }) => contact?.do_not_contact) && (
        <Badge tone="alert">A supporter says: do not contact</Badge>
      )}
    </div>
  );
}

export function PersonHead({ person }: { person: Person }) {
  const [open, setOpen] = useState<"support" | "tags">();
  const close = () => setOpen(undefined);
  const { name, otherNames, home, precinct, voter } = identityOf(person);
  const ways = waysToReach(person);
  const about = [
    voter && describeVoter(voter),
    otherNames.length > 0 && `Also as ${otherNames.join(", ")}`,
  ].filter(Boolean);

  return (
    <Card>
      <title>{`${name} · Command Center`}</title>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 flex-1 basis-72">
          <h1 className="font-display font-semibold text-3xl tracking-tight">{name}</h1>
          {about.length > 0 && <p className="text-muted">{about.join(" · ")}</p>}
          <Marks person={person} />
        </div>
        <div className="flex flex-wrap gap-2 max-md:w-full max-md:*:grow">
          <Button onClick={() => setOpen("support")}>Record support</Button>
          <Button onClick={() => setOpen("tags")}>Edit tags</Button>
        </div>
      </div>
      <dl
        className="mt-4 grid grid-cols-1 gap-x-6 gap-y-3 border-line border-t pt-4 sm:grid-cols-2
          lg:grid-cols-[3fr_5fr_3fr_2fr]"
      >
        <Fact label="Home">
          <p>{home?.line ?? "No address"}</p>
          {home?.isUnverified && <Aside>Unverified</Aside>}
          {precinct && (
            <Aside>
              {precinct.isWhereMet && "Met in "}
              <Link to={precinctPath(precinct.id)} className={LINK}>
                {precinctLabel(precinct)}
              </Link>
            </Aside>
          )}
        </Fact>
        <Fact label="Reach them">
          {ways.length === 0 && "No e-mail or phone"}
          {ways.map((way) => (
            <Way key={way.address} {...way} />
          ))}
        </Fact>
        <Fact label="Support">
          {person.support ? (
            <>
              <SupportBadge level={person.support.level} />
              <Aside>
                <Naming member={person.support.by} text={describeSupportSource(person.support)} />
              </Aside>
            </>
          ) : (
            "Not known"
          )}
        </Fact>
        <Fact label="Tags">
          <div className="flex flex-wrap gap-1.5 *:wrap-anywhere">
            {person.tags.length === 0 && "None"}
            {person.tags.map((tag) => (
              <Badge key={tag}>{tag}</Badge>
            ))}
          </div>
        </Fact>
      </dl>
      {open === "support" && <SupportDialog person={person} onClose={close} />}
      {open === "tags" && <TagsDialog person={person} onClose={close} />}
    </Card>
  );
}
