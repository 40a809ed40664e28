import { PrintSheet } from "#ui/print-sheet.tsx";

export const LABELS_A_SHEET = 30;

/** Avery 5160: three across and ten down, each 2⅝ by 1 inch, with ⅛ inch between the columns. */
export function LabelSheets({ labels }: { labels: string[][] }) {
  const numbered = labels.map((lines, number) => ({ number, text: lines.join("\n") }));
  const firsts = numbered.filter(({ number }) => number % LABELS_A_SHEET === 0);
  return (
    <PrintSheet paper="full-bleed">
      {firsts.map(({ number: first }) => (
        <ul
          key={first}
          className="grid auto-rows-[1in] grid-cols-[repeat(3,2.625in)] gap-x-[0.125in] pt-[0.5in]
            pl-[0.1875in] not-first:break-before-page"
        >
          {numbered.slice(first, first + LABELS_A_SHEET).map(({ number, text }) => (
            <li
              key={number}
              className={`wrap-anywhere flex items-center overflow-hidden whitespace-pre-line
                px-[0.15in] leading-tight ${text.length > 90 ? "text-[8pt]" : ""}`}
            >
              {text}
            </li>
          ))}
        </ul>
      ))}
    </PrintSheet>
  );
}
