import { Camera } from "lucide-react";
import { type ChangeEvent, type DragEvent, useState } from "react";
import { Button } from "#ui/button.tsx";
import { useAvatar } from "#widgets/accounts/use-avatar.ts";

type DropZoneProps = { action: string; isBusy: boolean; onFile(file: File | undefined): void };

export function DropZone({ action, isBusy, onFile }: DropZoneProps) {
  const avatar = useAvatar();
  const [isOver, setIsOver] = useState(false);

  function drag(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onFile(event.dataTransfer.files[0]);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    onFile(target.files?.[0]);
    // Or choosing the same file again would do nothing.
    target.value = "";
  }

  return (
    <label
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={`relative flex cursor-pointer flex-col items-center gap-3 rounded-card border-2
        border-dashed px-4 py-8 text-center outline-focus outline-offset-2 has-focus-visible:outline-3
        ${isOver ? "border-action bg-sunken" : "border-edge bg-surface"}`}
    >
      <input
        type="file"
        accept="image/*"
        aria-label={action}
        disabled={isBusy}
        onChange={choose}
        className="sr-only"
      />
      {avatar ? (
        <img
          src={avatar}
          alt="You, as you appear in the app"
          className="size-40 rounded-full object-cover"
        />
      ) : (
        <span className="flex size-40 items-center justify-center rounded-full bg-sunken">
          <Camera className="size-14" />
        </span>
      )}
      <Button asChild variant={isBusy ? "secondary" : "primary"} size="large">
        <span>{action}</span>
      </Button>
      <span className="text-muted">Or drop one here. JPG, PNG or GIF, up to 10MB.</span>
    </label>
  );
}
