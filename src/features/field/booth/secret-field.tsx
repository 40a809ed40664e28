import type { ComponentProps } from "react";
import { TextField } from "#ui/field.tsx";
import { useNoAutofill } from "#ui/use-no-autofill.ts";

/** Masked, but no password field: a browser would fill that in for whoever holds the device. */
export function SecretField(field: ComponentProps<typeof TextField>) {
  return (
    <TextField
      {...field}
      {...useNoAutofill()}
      className="[&_input]:[-webkit-text-security:disc]"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
    />
  );
}
