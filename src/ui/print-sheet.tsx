import type { ReactNode } from "react";
import { createPortal } from "react-dom";

type PrintSheetProps = {
  /** "full-bleed" is U.S. Letter with no margin, for paper that is already cut into labels. */
  paper?: "portrait" | "landscape" | "full-bleed";
  children: ReactNode;
};

/**
 * While it is rendered, it is all that `print()` puts on paper, in black on white. It is never
 * shown on screen. Render one at a time.
 */
export function PrintSheet({ paper = "portrait", children }: PrintSheetProps) {
  return createPortal(<div data-print-sheet={paper}>{children}</div>, document.body);
}
