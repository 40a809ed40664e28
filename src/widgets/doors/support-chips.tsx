import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { ChoiceChips } from "./choice-chips.tsx";

const SUPPORT_CHOICES = Object.entries(SUPPORT_LABELS).map(([level, words]) => ({
  value: Number(level),
  name: `${level}: ${words}`,
  face: (
    <>
      <span className="block text-xl leading-[1.5rem]">{level}</span>{" "}
      <span className="block text-xs leading-[0.875rem] tracking-tight wrap-normal">{words}</span>
    </>
  ),
}));

type SupportChipsProps = {
  label: string;
  value: number | null;
  onChange(support: number | null): void;
};

export function SupportChips(props: SupportChipsProps) {
  return (
    <ChoiceChips
      className="gap-1! *:grid *:basis-1/6 *:content-start *:px-0 large-text:*:basis-2/5"
      choices={SUPPORT_CHOICES}
      {...props}
    />
  );
}
