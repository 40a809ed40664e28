import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { importList, type OpenedList, openList } from "#backend/voter-import.ts";
import type { Layout } from "#domain/voters/list-layout.ts";
import type { VoterImport } from "#domain/voters/list-summary.ts";
import { useAsk } from "#workspace/use-server.ts";
import { useListWork } from "./use-list-work.ts";

export type Progress = { soFar: VoterImport; part: number; resumedAfter: number };

/** From choosing a file to the end of its import. Leaving the page stops it, to be resumed. */
export function useListImport() {
  const ask = useAsk();
  const [list, setList] = useState<OpenedList | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const stopping = useRef<AbortController>(null);
  const stop = () => stopping.current?.abort();
  useEffect(() => () => stopping.current?.abort(), []);

  const opening = useMutation({
    mutationFn: (file: File) => openList(ask, file),
    networkMode: "always",
    onSuccess: setList,
  });
  const importing = useListWork((ask, opened: OpenedList) => {
    stopping.current = new AbortController();
    return importList(ask, opened, {
      signal: stopping.current.signal,
      onStart: (soFar) => setProgress({ soFar, part: 0, resumedAfter: soFar.last_line }),
      onProgress: (soFar, part) => setProgress((before) => before && { ...before, soFar, part }),
    });
  });

  function close(): void {
    setList(null);
    setProgress(null);
    importing.reset();
  }

  return {
    list,
    progress,
    opening,
    importing,
    stop,
    close,
    open(file: File) {
      close();
      opening.mutate(file);
    },
    setLayout: (layout: Layout) => setList(list && { ...list, layout }),
    start: () => list && importing.mutate(list),
  };
}

export type ListImport = ReturnType<typeof useListImport>;
