import { type Criteria, criteriaChoices } from "#domain/doors/round.ts";
import { Checkbox } from "#ui/checkbox.tsx";

type RoundCriteriaProps = { criteria: Criteria; tags: string[]; onChange(next: Criteria): void };

export function RoundCriteria({ criteria, tags, onChange }: RoundCriteriaProps) {
  const groups = criteriaChoices(tags).filter(({ choices }) => choices.length > 0);

  function tick(key: keyof Criteria, value: string, isOn: boolean) {
    const others = criteria[key].filter((chosen) => chosen !== value);
    onChange({ ...criteria, [key]: isOn ? [...others, value] : others });
  }

  return groups.map(({ key, label, choices }) => (
    <fieldset key={key} className="grid grid-cols-2 gap-x-3">
      <legend className="font-bold text-lg">
        {label}
        {criteria[key].length === 0 && <span className="font-normal text-muted">: any</span>}
      </legend>
      {choices.map(([value, words]) => (
        <Checkbox
          key={value}
          label={words}
          className="leading-tight [&_label]:font-normal"
          checked={criteria[key].includes(value)}
          onChange={(isOn) => tick(key, value, isOn)}
        />
      ))}
    </fieldset>
  ));
}
