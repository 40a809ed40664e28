import { RefreshCw } from "lucide-react";
import { useInstallation } from "#features/field/install/installation.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";

/** Stands in for a screen whose code did not come, so that the rest of the page carries on. */
export function MissingPart() {
  const { switchVersion } = useInstallation();
  async function reload() {
    await switchVersion?.();
    location.reload();
  }
  const action = (
    <Button variant="primary" onClick={reload}>
      Reload
    </Button>
  );
  return (
    <EmptyState icon={RefreshCw} heading="h1" title="This could not be loaded" action={action}>
      The connection dropped, or the site has just been updated. What you saved is safe.
    </EmptyState>
  );
}
