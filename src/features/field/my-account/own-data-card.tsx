import { useMutation } from "@tanstack/react-query";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { Notice } from "#ui/notice.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { exportMyData } from "./calls.ts";
import { DeleteAccountDialog } from "./delete-account-dialog.tsx";

export function OwnDataCard() {
  const { userId } = useWorkspace().session;
  const [isDeleting, setIsDeleting] = useState(false);
  const download = useMutation({
    mutationFn: () => exportMyData(userId),
    onSuccess: (data) =>
      downloadFile("my-data.json", "application/json", JSON.stringify(data, null, 2)),
  });

  return (
    <Card title="Your data">
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <p className="col-span-full text-muted">
          The download has your account, your personal contacts, your quiz answers, your photo's
          address, the forms that you have sent and when you knocked on doors.
        </p>
        {download.error && (
          <Notice tone="alert" className="col-span-full">
            Not downloaded. {download.error.message}
          </Notice>
        )}
        <Button disabled={download.isPending} onClick={() => download.mutate()}>
          <Download className="size-5" />
          Download my data
        </Button>
        <Button onClick={() => setIsDeleting(true)}>
          <Trash2 className="size-5 text-alert" />
          Delete my account
        </Button>
      </div>
      {isDeleting && <DeleteAccountDialog onClose={() => setIsDeleting(false)} />}
    </Card>
  );
}
