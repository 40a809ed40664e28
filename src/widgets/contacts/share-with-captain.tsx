import { Checkbox } from "#ui/checkbox.tsx";

export function ShareWithCaptain(props: { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <Checkbox
      {...props}
      label="Share with the precinct captain"
      description="Campaign staff can see every contact, whether or not this is ticked."
    />
  );
}
