import { useMutation } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useState } from "react";
import { lookUpAddress } from "#backend/address-lookup.ts";
import { device } from "#backend/device.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import { check } from "#domain/forms/form.ts";
import { type Address, addressSchema, STREET_REQUIRED } from "#domain/geo/address-lookup.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { AddressFields } from "./address-fields.tsx";
import { LookupResult } from "./lookup-result.tsx";

const FIRST_FORM = { street: "", city: "", state: mapSettings.state, postal_code: "" };

export function AddressLookup() {
  const [form, setForm] = useState(FIRST_FORM);
  const { errors, submit } = useCheckedForm(check(addressSchema, form));
  const lookup = useMutation({
    mutationFn: (address: Address) => lookUpAddress(device.server, address),
  });

  function bind(field: keyof typeof form) {
    const error = errors[field];
    return {
      value: form[field],
      error: error === STREET_REQUIRED ? `Address Required. ${error}` : error,
      onChange: (value: string) => setForm({ ...form, [field]: value }),
    };
  }

  function lookUp(element: HTMLFormElement) {
    if (lookup.isPending) return;
    const address = submit(element);
    if (address) lookup.mutate(address);
    else lookup.reset();
  }

  return (
    <>
      <Card>
        <Form onSubmit={lookUp} className="grid grid-cols-1 gap-3">
          <AddressFields
            street={bind("street")}
            city={bind("city")}
            state={bind("state")}
            zipCode={bind("postal_code")}
          />
          {lookup.error && (
            <Notice tone="alert">
              {lookup.error.message}
              {lookup.error.cause === "not_found" && " With its ZIP code, we can at least guess."}
            </Notice>
          )}
          <Button type="submit" variant="primary" aria-disabled={lookup.isPending}>
            <Search className="size-5" />
            {lookup.isPending ? "Looking up…" : "Find My Precinct"}
          </Button>
        </Form>
      </Card>
      {lookup.data && <LookupResult lookup={lookup.data} address={lookup.variables} />}
    </>
  );
}
