import { useState } from "react";
import { zipCodeIn } from "#domain/events/event-search.ts";
import { TextField } from "#ui/field.tsx";

type ZipFieldProps = { zipCode: string; onChange(zipCode: string): void };

/** It passes on a whole ZIP code as soon as it is typed, and otherwise none. */
export function ZipField({ zipCode, onChange }: ZipFieldProps) {
  const [typed, setTyped] = useState(zipCode);
  const [given, setGiven] = useState(zipCode);
  const [isTyping, setIsTyping] = useState(false);
  if (zipCode !== given) {
    setGiven(zipCode);
    if (!isTyping) setTyped(zipCode);
  }
  const isFaulty = !isTyping && typed.trim() !== "" && !zipCodeIn(typed);
  return (
    <TextField
      label="Near ZIP code"
      inputMode="numeric"
      autoComplete="postal-code"
      value={typed}
      error={isFaulty ? "A ZIP code has five digits." : undefined}
      onFocus={() => setIsTyping(true)}
      onBlur={() => setIsTyping(false)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      onChange={(text) => {
        setTyped(text);
        if (zipCodeIn(text) !== zipCodeIn(typed)) onChange(zipCodeIn(text));
      }}
    />
  );
}

export function unknownZipCode(zipCode: string): string {
  return `We could not find ${zipCode} in the district, so the soonest come first.`;
}
