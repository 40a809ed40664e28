import { useParams } from "react-router-dom";
import { draftKey } from "#domain/forms/drafts.ts";
import { type Draft, useDraft } from "#workspace/use-draft.ts";

/** `key` is the note's id, kept with the draft so that a retry after a reload adds it once. */
type Writing = { key: string; text: string };

/** It goes by the id in the address, since a link can change the person's while it is being typed. */
export function useNoteDraft(): Draft<Writing> {
  return useDraft(draftKey("note", useParams().id ?? ""));
}
