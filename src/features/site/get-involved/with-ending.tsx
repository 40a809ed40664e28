import { type ComponentType, type ReactNode, Suspense, useState } from "react";
import type { FormRow } from "#domain/inbox/public-forms.ts";
import { Loading } from "#ui/loading.tsx";

/** What follows an offer to volunteer, given the form that was sent. */
export type Ending = ComponentType<{ sent: FormRow; onDone(): void }>;

type WithEndingProps = {
  ending: Ending;
  children(onVolunteered: (row: FormRow) => void): ReactNode;
};

export function WithEnding({ ending: Ending, children: form }: WithEndingProps) {
  const [sent, setSent] = useState<FormRow | null>(null);
  if (!sent) return form(setSent);
  return (
    <Suspense fallback={<Loading />}>
      <Ending sent={sent} onDone={() => setSent(null)} />
    </Suspense>
  );
}
