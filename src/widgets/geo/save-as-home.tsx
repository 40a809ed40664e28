import { useMutation } from "@tanstack/react-query";
import { House } from "lucide-react";
import { device } from "#backend/device.ts";
import { saveHome } from "#backend/home.ts";
import type { Address } from "#domain/geo/address-lookup.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useSession } from "#workspace/session/session.ts";

/** Shown only to someone who is signed in. */
export function SaveAsHome({ address, precinctId }: { address: Address; precinctId: string }) {
  const session = useSession();
  const saving = useMutation({
    mutationFn: (userId: string) => saveHome({ ...device, userId }, address, precinctId),
  });
  if (!session) return null;
  if (saving.isSuccess) return <Notice tone="good">Saved as your precinct.</Notice>;

  return (
    <>
      {saving.error && <Notice tone="alert">Not saved. {saving.error.message}</Notice>}
      <Button aria-disabled={saving.isPending} onClick={() => saving.mutate(session.userId)}>
        <House className="size-5" />
        Save as My Precinct
      </Button>
    </>
  );
}
