import { useNavigate } from "react-router-dom";
import { explainStorageError } from "#store/storage-health.ts";
import { useToast } from "#ui/toast.tsx";

/** Goes to the door screen once the bookmark has been moved. */
export function useOpenDoor(): (moved: Promise<unknown>, path?: string) => Promise<void> {
  const navigate = useNavigate();
  const toast = useToast();
  return async (moved, path = "/doors") => {
    try {
      await moved;
      navigate(path);
    } catch (cause) {
      toast({ tone: "alert", title: "Could not open it", description: explainStorageError(cause) });
    }
  };
}
