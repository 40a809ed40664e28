import { ChevronDown, CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useEarlyInput } from "./use-early-input.ts";

type FieldProps = {
  label: string;
  error?: string | undefined;
  /** Shown under the control. */
  hint?: ReactNode;
  className?: string;
};

type Editing = { value: string; onChange(value: string): void };

type Editable<Element extends "input" | "textarea" | "select"> = FieldProps &
  Omit<ComponentProps<Element>, "onChange" | "value"> &
  Editing;

type ControlProps = {
  id: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
};

const CONTROL =
  "block min-h-target w-full rounded-control border border-edge bg-surface px-3 py-2 text-lg " +
  "placeholder:text-muted focus-visible:outline-offset-0 disabled:border-line disabled:text-muted " +
  "aria-invalid:border-alert aria-invalid:outline-alert aria-invalid:ring-1 aria-invalid:ring-alert";

function Field({
  label,
  error,
  hint,
  className,
  value,
  onChange,
  children,
}: FieldProps & Editing & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  useEarlyInput(id, value, onChange);
  const errorId = error ? `${id}-error` : undefined;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block font-bold">
        {label}
      </label>
      {children({ id, className: CONTROL, "aria-invalid": !!error, "aria-describedby": errorId })}
      {error && (
        <p id={errorId} role="alert" className="mt-1.5 flex gap-1.5 font-semibold text-alert">
          <CircleAlert className="mt-0.5 size-5" />
          {error}
        </p>
      )}
      {hint}
    </div>
  );
}

export function TextField({
  label,
  error,
  hint,
  className,
  onChange,
  ...input
}: Editable<"input">) {
  return (
    <Field {...{ label, error, hint, className, onChange }} value={input.value}>
      {(control) => (
        <input {...control} {...input} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  error,
  hint,
  className,
  onChange,
  ...area
}: Editable<"textarea">) {
  return (
    <Field {...{ label, error, hint, className, onChange }} value={area.value}>
      {(control) => (
        <textarea {...control} {...area} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

/** The browser's own list, which on a phone is the easiest to use with one hand. */
export function SelectField({
  label,
  error,
  hint,
  className,
  onChange,
  ...select
}: Editable<"select">) {
  return (
    <Field {...{ label, error, hint, className, onChange }} value={select.value}>
      {(control) => (
        <div className="relative">
          <select
            {...control}
            {...select}
            className={`${control.className} appearance-none truncate pr-10`}
            onChange={({ target }) => onChange(target.value)}
          />
          <ChevronDown className="pointer-events-none absolute top-1/2 right-3 size-5 -translate-y-1/2" />
        </div>
      )}
    </Field>
  );
}

/** A quiet line under a control, as its `hint`. */
export function FieldNote({ children }: { children: ReactNode }) {
  return <p className="mt-1 text-muted text-sm">{children}</p>;
}
