import { BookUser, FileUp } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "#ui/button.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { contactPicker, pickContacts } from "./contact-picker.ts";
import type { Origin } from "./use-import.ts";

/** Anywhere on the page, since a file that misses a target would replace the app in its tab. */
function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => follow(event), { signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);
  return isOver;
}

export function FileCard({ onOpen }: { onOpen(origin: Origin): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string | null>(null);
  const isOver = useFileDrop(openFiles);
  const picker = contactPicker();

  function openFiles([file, ...more]: File[]): void {
    setError(more.length > 0 ? "Drop one file at a time." : null);
    if (file && more.length === 0) onOpen({ name: file.name, source: file });
  }

  async function pick(): Promise<void> {
    try {
      const source = picker && (await pickContacts(picker));
      if (source) onOpen({ name: "Your phone's contacts", source });
    } catch {
      setError("The phone did not share its contacts. Export them to a file, and choose that.");
    }
  }

  return (
    <section
      className={`flex flex-col items-center justify-center gap-3 rounded-card border-2 border-dashed
        p-4 text-center md:p-5 ${isOver ? "border-action bg-sunken" : "border-edge bg-surface"}`}
    >
      <h2 className="font-bold text-lg">From an address book or a spreadsheet</h2>
      <p className="text-muted">
        vCard, Excel (.xlsx) or CSV, as from Google, Outlook, VAN, NationBuilder or Action Network.
        Up to 20 MB and 20,000 people.
      </p>
      <div className="flex w-full flex-col justify-center gap-2 md:w-auto">
        <Button variant="primary" onClick={() => input.current?.click()}>
          <FileUp className="size-5" />
          Choose a file
        </Button>
        {picker && (
          <Button onClick={pick}>
            <BookUser className="size-5" />
            Pick from this phone
          </Button>
        )}
      </div>
      <p className="text-muted text-sm max-md:hidden">or drop it on this page</p>
      {/* No `accept`: phones grey out good files by it, and a file is known by its content. */}
      <input
        ref={input}
        type="file"
        aria-label="Contacts file"
        hidden
        onChange={({ target }) => {
          openFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <WriteError title="Nothing was read" error={error} className="text-left" />
    </section>
  );
}
