import { FileUp } from "lucide-react";
import { type ComponentProps, useRef } from "react";
import { Button } from "#ui/button.tsx";

type FileButtonProps = ComponentProps<typeof Button> & {
  /** What the file is, for a screen reader. */
  label: string;
  onFile(file: File): void;
};

export function FileButton({ label, onFile, children, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()}>
        <FileUp className="size-5 shrink-0" />
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        aria-label={label}
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}
