import { useNavigate, useSearchParams } from "react-router-dom";
import { readView, type View, viewPath } from "#domain/report/view.ts";

type Viewing = { view: View; fault: string | undefined; change(changes: Partial<View>): void };

/** `change` leaves the page where it is scrolled to. Narrowing is a link instead, which Back undoes. */
export function useView(): Viewing {
  const [address] = useSearchParams();
  const navigate = useNavigate();
  const { fault, ...view } = readView(address);
  return {
    view,
    fault,
    change: (changes) => navigate(viewPath({ ...view, ...changes }), { replace: true }),
  };
}
