import type { Preview } from "#domain/contacts/import-preview.ts";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { ROWS_AT_A_TIME } from "./candidate-list.tsx";

export function UnusableList({ rows }: { rows: Preview["unusable"] }) {
  const { shown, showMore } = useShowMore([...rows.entries()], ROWS_AT_A_TIME);
  return (
    <>
      <ul aria-label="Unusable rows" className="divide-y divide-line">
        {shown.map(([index, { place, message }]) => (
          <li key={index} className="py-2">
            <p className="font-bold first-letter:uppercase">{place}</p>
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {showMore}
    </>
  );
}
