import { Download } from "lucide-react";
import { Button } from "#ui/button.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { useToast } from "#ui/toast.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { exportPerson } from "./calls.ts";

/** For someone who asks what the campaign holds about them. The file's name does not say who. */
export function ExportPersonButton({ recordId }: { recordId: string }) {
  const action = useServerAction("exported");
  const toast = useToast();

  function download() {
    action.mutate(exportPerson(recordId), {
      onSuccess(held) {
        const text = JSON.stringify(held, null, 2);
        downloadFile(`person-${recordId.slice(0, 8)}.json`, "application/json", text);
      },
      onError: ({ message }) =>
        toast({ title: "Not exported", description: message, tone: "alert" }),
    });
  }

  return (
    <Button disabled={action.isPending} onClick={download}>
      <Download className="size-5" />
      Export
    </Button>
  );
}
