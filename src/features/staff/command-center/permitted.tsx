import { Lock } from "lucide-react";
import { Link } from "react-router-dom";
import type { Permission } from "#domain/accounts/permissions.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import type { Page } from "./pages.ts";

/** What staff can give to an organizer, apart from their counties. */
const GRANTED_APART: Partial<Record<Permission, string>> = {
  "messages.send": "write to lists",
  "people.export": "export",
};

/** Shows a page to those who may use it, and says why not to anyone else. */
export function Permitted({ page: { needs, element } }: { page: Page }) {
  const may = useCanOnOwnGround(needs);
  if (may === undefined) return <Loading />;
  if (may) return element;

  const right = GRANTED_APART[needs];
  const title = right ? `You need the right to ${right}` : "This page is for staff";
  return (
    <EmptyState
      icon={Lock}
      heading="h1"
      title={title}
      action={
        <Button asChild>
          <Link to="/admin">Go to the Overview</Link>
        </Button>
      }
    >
      <title>{`${title} · Command Center`}</title>
      {right
        ? "A staff member can give it to you."
        : "If something here needs doing, ask a staff member."}
    </EmptyState>
  );
}
