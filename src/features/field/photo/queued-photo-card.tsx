import { useState } from "react";
import { dropPhoto, isPhotoQueued } from "#store/photo-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useAvatar } from "#widgets/accounts/use-avatar.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

export function QueuedPhotoCard() {
  const { db } = useWorkspace();
  const isQueued = usePhoneQuery(isPhotoQueued);
  const avatar = useAvatar();
  const [isDiscarding, setIsDiscarding] = useState(false);
  const write = useWrite();
  const close = () => setIsDiscarding(false);
  if (!isQueued) return null;

  return (
    <Card title="Your photo">
      <div className="flex items-center gap-3">
        {avatar && <img src={avatar} alt="" className="size-target rounded-full object-cover" />}
        <p className="flex-1 text-muted">Waiting to be sent</p>
        <Button aria-label="Discard your photo" onClick={() => setIsDiscarding(true)}>
          Discard
        </Button>
      </div>
      <WriteError title="Could not discard" error={write.error} />
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this photo?"
          description="It will not be sent. A photo that the campaign already has stays."
          confirm="Discard"
          onConfirm={() => write.run(() => dropPhoto(db, "queued")).then(close)}
          onClose={close}
        />
      )}
    </Card>
  );
}
