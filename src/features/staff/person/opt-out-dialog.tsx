import { useState } from "react";
import { CHANNEL_WORDS, CHANNELS } from "#domain/consent/standing.ts";
import { tidy } from "#domain/formats/text.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { addressesOf } from "#domain/people/identity.ts";
import type { Person } from "#domain/people/person.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { recordOptOuts, type Way } from "./calls.ts";

const keyOf = ({ address, channel }: Way) => `${channel} ${address}`;

export function OptOutDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [reason, setReason] = useState("");
  const ways = addressesOf(person).flatMap(({ address, standings }) =>
    CHANNELS.flatMap((channel) => {
      const standing = standings[channel];
      return standing ? { address, channel, standing } : [];
    }),
  );
  const chosen = ways.filter((way) => ticks[keyOf(way)]);

  return (
    <ActionDialog
      isForm
      changes={PEOPLE}
      title="Record an opt-out"
      description="Only the person can lift it, from that address or number. Staff cannot. It also holds
        for anyone who shares the address."
      confirm="Opt them out"
      variant="danger"
      call={chosen.length > 0 ? recordOptOuts(person.id, chosen, tidy(reason)) : null}
      done={() => ({ title: "Opt-out recorded" })}
      onClose={onClose}
    >
      <fieldset className="wrap-anywhere min-w-0">
        <legend className="font-bold">What should stop?</legend>
        {ways.map((way) => (
          <Checkbox
            key={keyOf(way)}
            label={`${CHANNEL_WORDS[way.channel]} to ${formatRecipient(way.address)}`}
            description={way.standing === "opted_out" ? "Opted out already" : undefined}
            checked={!!ticks[keyOf(way)]}
            onChange={(isTicked) => setTicks({ ...ticks, [keyOf(way)]: isTicked })}
          />
        ))}
      </fieldset>
      <TextField label="What they said (optional)" value={reason} onChange={setReason} />
    </ActionDialog>
  );
}
