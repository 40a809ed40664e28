import { TextField } from "#ui/field.tsx";
import { ZipCodeDoubt } from "./address-doubt.tsx";

type Bound = { value: string; error?: string; onChange(value: string): void };

type AddressFieldsProps = Record<"street" | "city" | "state" | "zipCode", Bound>;

export function AddressFields({ street, city, state, zipCode }: AddressFieldsProps) {
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <TextField
        label="Street address"
        autoComplete="address-line1"
        className="col-span-full"
        {...street}
      />
      <TextField label="City" autoComplete="address-level2" className="col-span-2" {...city} />
      <TextField label="State" autoComplete="address-level1" {...state} />
      <TextField label="ZIP code" autoComplete="postal-code" inputMode="numeric" {...zipCode} />
      <ZipCodeDoubt zipCode={zipCode.value} state={state.value} />
    </div>
  );
}
