import { TextField } from "#ui/field.tsx";

type CodeFieldProps = { value: string; error: string | undefined; onChange(code: string): void };

/** The digits of an e-mail. Whatever is pasted along with them is left out. */
export function CodeField({ onChange, ...field }: CodeFieldProps) {
  return (
    <TextField
      label="Code from the e-mail"
      autoComplete="one-time-code"
      inputMode="numeric"
      className="[&_input]:font-bold [&_input]:tracking-[0.3em]"
      onChange={(text) => onChange(text.replace(/\D/g, ""))}
      {...field}
    />
  );
}
