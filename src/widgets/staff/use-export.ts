import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { Ask } from "#backend/calls.ts";
import { type AnyPagedFile, type ExportProgress, exportPages } from "#backend/export-pages.ts";
import { localDay } from "#domain/formats/dates.ts";
import { downloadFile } from "#ui/download-file.ts";
import { useAsk } from "#workspace/use-server.ts";

/** A file, or the calls that make the server ready to give it. */
export type ExportSource = AnyPagedFile | ((ask: Ask) => Promise<AnyPagedFile>);

export type Exported = { file: AnyPagedFile; rows: number };

/** No file is saved until it is whole, and no empty one. After a failure it goes on from where it stopped. */
export function useExport(onDone: (exported: Exported) => void) {
  const ask = useAsk();
  const [progress, setProgress] = useState<(ExportProgress & Exported) | null>(null);
  // Blobs, which the browser can keep on disk.
  const pieces = useRef<Blob[]>([]);
  const isWanted = useRef(true);
  useEffect(() => {
    isWanted.current = true;
    return () => {
      isWanted.current = false;
    };
  }, []);

  const run = useMutation({
    async mutationFn(source: ExportSource) {
      const file = progress?.file ?? (typeof source === "function" ? await source(ask) : source);
      let rows = progress?.rows ?? 0;
      for await (const page of exportPages(file, ask, progress)) {
        if (!isWanted.current) return null;
        pieces.current.push(new Blob([page.text]));
        rows = page.progress.rows;
        setProgress({ ...page.progress, file });
      }
      if (rows > 0 && pieces.current.length > 0) {
        const name = `${file.name}-${localDay(Date.now())}.csv`;
        downloadFile(name, "text/csv;charset=utf-8", new Blob(pieces.current.splice(0)));
      }
      if (file.whenSaved) await ask(file.whenSaved);
      onDone({ file, rows });
      return { file, rows };
    },
  });
  return { progress, run };
}
