import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type OpenedList, previewList } from "#backend/voter-import.ts";
import type { ListChanges } from "#domain/voters/list-changes.ts";
import { useAsk } from "#workspace/use-server.ts";

/** Typing a town changes the layout at each key. */
const SETTLING_MS = 300;

type Progress = { list: OpenedList; soFar: ListChanges; part: number };

/** Compares the file with the list. It starts again when the columns change, and stops when it is left. */
export function useListChanges(list: OpenedList) {
  const ask = useAsk();
  const [progress, setProgress] = useState<Progress | null>(null);
  const { name, size, lastModified } = list.file;
  const query = useQuery({
    queryKey: ["list-changes", name, size, lastModified, list.layout],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
      return previewList(ask, list, {
        signal,
        onProgress: (soFar, part) => signal.aborted || setProgress({ list, soFar, part }),
      });
    },
    networkMode: "always",
    retry: false,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const own = progress?.list === list ? progress : null;
  return { query, changes: query.data ?? own?.soFar, part: own?.part ?? 0 };
}
