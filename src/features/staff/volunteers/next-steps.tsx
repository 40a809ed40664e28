import { Mail, MessageSquare, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { listChannels } from "#domain/consent/standing.ts";
import { draftAddress } from "#domain/contacts/outreach.ts";
import { callAddress, textAddress } from "#domain/formats/phone.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import type { VolunteerCard } from "#domain/volunteers/volunteer.ts";
import { Button } from "#ui/button.tsx";

const WAYS = [
  { channel: "call", verb: "Call", Icon: Phone, linkTo: callAddress },
  { channel: "text", verb: "Text", Icon: MessageSquare, linkTo: (to) => textAddress(to, "") },
  { channel: "email", verb: "E-mail", Icon: Mail, linkTo: (to) => draftAddress(to, "", "") },
] as const satisfies Array<{ linkTo(address: string): string; [part: string]: unknown }>;

function whyNoButton(person: VolunteerCard["person"]): string | null {
  if (!person) return "Not known to live in your counties";
  if (person.opted_out.length > 0) return `Opted out of ${listChannels(person.opted_out)}`;
  return Object.keys(person.addresses).length === 0 ? "No e-mail or working number" : null;
}

type NextStepsProps = { volunteer: VolunteerCard; children?: ReactNode };

/** Each opens the reader's own phone or mail. `children` are the group's own buttons. */
export function NextSteps({ volunteer: { name, person }, children }: NextStepsProps) {
  const remark = whyNoButton(person);
  return (
    <>
      <div className="flex gap-2 empty:hidden max-md:mt-1 max-md:flex-wrap max-md:*:grow md:justify-end">
        {WAYS.map(({ channel, verb, Icon, linkTo }) => {
          const address = person?.addresses[channel];
          return (
            address && (
              <Button key={channel} asChild className="min-w-target whitespace-nowrap px-3!">
                <a
                  href={linkTo(address)}
                  title={formatRecipient(address)}
                  aria-label={`${verb} ${name}`}
                >
                  <Icon className="size-4" />
                  <span className="md:max-2xl:sr-only">{verb}</span>
                </a>
              </Button>
            )
          );
        })}
        {children}
      </div>
      {remark && <p className="mt-1 text-muted text-sm">{remark}</p>}
    </>
  );
}
