import { useState } from "react";
import { Link } from "react-router-dom";
import { lookUpAddress } from "#backend/address-lookup.ts";
import { device } from "#backend/device.ts";
import { saveHome } from "#backend/home.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import type { Address } from "#domain/geo/address-lookup.ts";
import { Notice } from "#ui/notice.tsx";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { AddressFields } from "#widgets/geo/address-fields.tsx";
import { PrecinctFields } from "#widgets/precincts/precinct-fields.tsx";
import type { Account } from "./calls.ts";
import { SettingCard } from "./setting-card.tsx";

const AFTER_A_MOVE = {
  found: { tone: "good", children: "This is the precinct of your new address." },
  guessed: {
    tone: "waiting",
    children: "We could not confirm the precinct of your new address. Please check it.",
  },
  none: {
    tone: "waiting",
    children: "We found no precinct for your new address. Choose one if you know it.",
  },
} as const;

/** Undefined when the address itself was not found. */
async function precinctAt(address: Address): Promise<string | null | undefined> {
  const lookup = await lookUpAddress(device.server, address).catch(() => null);
  return lookup && !lookup.is_guess ? (lookup.precinct?.id ?? null) : undefined;
}

function typedIn({
  address,
  city,
  state,
  zipCode,
}: Pick<AccountValues, "address" | "city" | "state" | "zipCode">): Address {
  return { street: address, city, state, postal_code: zipCode };
}

export function HomeCard({ home }: Pick<Account, "home">) {
  const first = {
    address: home.address ?? "",
    city: home.city ?? "",
    state: home.state ?? mapSettings.state,
    zipCode: home.zip_code ?? "",
  };
  const { bind, submit } = useAccountFields(["address", "city", "state", "zipCode"], first);
  const [saved, setSaved] = useState(typedIn(first));
  const [precinct, setPrecinct] = useState({ id: home.precinct_id, isJustChosen: false });
  const [outcome, setOutcome] = useState<keyof typeof AFTER_A_MOVE | null>(null);

  async function save(values: AccountValues) {
    const typed = typedIn(values);
    const mustFind = !precinct.isJustChosen && JSON.stringify(typed) !== JSON.stringify(saved);
    const known = mustFind ? await precinctAt(typed) : precinct.id;
    const id = await saveHome({ ...device, userId: home.user_id }, typed, known);
    setSaved(typed);
    setPrecinct({ id, isJustChosen: false });
    if (mustFind) setOutcome(known ? "found" : id ? "guessed" : "none");
  }

  function choose(id: string | null) {
    setPrecinct({ id, isJustChosen: true });
    setOutcome(null);
  }

  return (
    <SettingCard
      title="Address and precinct"
      action="Save address"
      done="Address saved"
      {...{ submit, save }}
    >
      <AddressFields
        street={bind("address")}
        city={bind("city")}
        state={bind("state")}
        zipCode={bind("zipCode")}
      />
      {/* Afresh after a move, or it would go on showing the county that was last chosen. */}
      <PrecinctFields key={JSON.stringify(saved)} precinctId={precinct.id} onChange={choose} />
      {outcome && <Notice {...AFTER_A_MOVE[outcome]} />}
      <p className="text-muted">
        Unless you choose one, your precinct follows your address, and may be a guess from your ZIP
        code.{" "}
        <Link to="/precinct-lookup" className="text-link">
          Look up your address
        </Link>{" "}
        to check it.
      </p>
    </SettingCard>
  );
}
