import { useState } from "react";
import { type PhotoProblem, photoProblem } from "#domain/accounts/photo.ts";
import { queuePhoto } from "#store/photo-queries.ts";
import { explainStorageError } from "#store/storage-health.ts";
import { makingRoom } from "#workspace/offline-map/offline-map.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { preparePhoto } from "./prepare-photo.ts";

const UNREADABLE =
  "This browser cannot open that picture. It may be damaged, or in a format such as HEIC. " +
  "Choose a JPG or PNG, or a screenshot of it.";

function uploadFailed(cause: string): PhotoProblem {
  return {
    title: "Upload Failed",
    description: `Failed to upload photo. Please try again. ${cause}`,
  };
}

export function usePhotoUpload(onSaved: () => void) {
  const { db, syncNow } = useWorkspace();
  const [stage, setStage] = useState<"choosing" | "preparing" | "saved">("choosing");
  const [problem, setProblem] = useState<PhotoProblem | null>(null);

  async function save(file: File): Promise<PhotoProblem | null> {
    const bytes = await preparePhoto(file);
    if (!bytes) return uploadFailed(UNREADABLE);
    await makingRoom(() => queuePhoto(db, bytes));
    return null;
  }

  async function choose(file: File | undefined): Promise<void> {
    if (!file || stage !== "choosing") return;
    setStage("preparing");
    setProblem(null);
    const found =
      photoProblem(file) ??
      (await save(file).catch((error) => uploadFailed(explainStorageError(error))));
    setProblem(found);
    setStage(found ? "choosing" : "saved");
    if (found) return;
    void syncNow();
    onSaved();
  }

  return { stage, problem, choose };
}
