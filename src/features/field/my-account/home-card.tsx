import { useState } from "react";
import { Link } from "react-router-dom";
import { device } from "#backend/device.ts";
import { saveHome } from "#backend/home.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { AddressFields } from "#widgets/geo/address-fields.tsx";
import { PrecinctFields } from "#widgets/precincts/precinct-fields.tsx";
import type { Account } from "./calls.ts";
import { SettingCard } from "./setting-card.tsx";

export function HomeCard({ home }: Pick<Account, "home">) {
  const [precinctId, setPrecinctId] = useState(home.precinct_id);
  const { bind, submit } = useAccountFields(["address", "city", "state", "zipCode"], {
    address: home.address ?? "",
    city: home.city ?? "",
    state: home.state ?? mapSettings.state,
    zipCode: home.zip_code ?? "",
  });

  function save({ address, city, state, zipCode }: AccountValues) {
    const typed = { street: address, city, state, postal_code: zipCode };
    return saveHome({ ...device, userId: home.user_id }, typed, precinctId);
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
      <PrecinctFields precinctId={precinctId} onChange={setPrecinctId} />
      <p className="text-muted">
        A precinct that you did not choose is a guess from your ZIP code.{" "}
        <Link to="/precinct-lookup" className="text-link">
          Look up your address
        </Link>{" "}
        to check it.
      </p>
    </SettingCard>
  );
}
