import { POINTS } from "#domain/impact/score.ts";
import { FIRST_GENERATION } from "#domain/sync/protocol.ts";

/** The owner's photo on this phone: one that has yet to be sent, or a copy of the server's. */
export type Photo = {
  /** A queued photo's own id. A copy's is the `avatar_url` that it is a copy of. */
  id: string;
  /** A JPEG. Not a Blob, which Safari's IndexedDB loses now and then. */
  bytes: ArrayBuffer;
  state: "queued" | "copy";
  /** For a copy, the life of the server's database that it came from. */
  generation?: string;
};

const uploadedAt = (address: string | null) => Number(/\?v=(\d+)$/.exec(address ?? "")?.[1] ?? 0);

/** Whether a restore has left the server with no photo, or with an earlier one than this copy. */
export function wasLost(copy: Photo, address: string | null, generation: string): boolean {
  const isLater = address === null || uploadedAt(copy.id) > uploadedAt(address);
  return isLater && (copy.generation ?? FIRST_GENERATION) !== generation;
}

export type PhotoProblem = { title: string; description: string };

export const PHOTO_BUCKET = "member-photos";

export const PHOTO_POINTS = POINTS.avatar + POINTS.firstPhoto;

const LARGEST_FILE_BYTES = 10_485_760;
const LONGEST_SIDE_PX = 600;

export function photoProblem({ type, size }: { type: string; size: number }): PhotoProblem | null {
  if (!type.startsWith("image/")) {
    return {
      title: "Invalid File",
      description: "Please select an image file (JPG, PNG, GIF, etc.)",
    };
  }
  if (size > LARGEST_FILE_BYTES) {
    return { title: "File Too Large", description: "Please select an image smaller than 10MB." };
  }
  return null;
}

/** A small picture is never enlarged. */
export function fittedSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(width, height));
  const fit = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: fit(width), height: fit(height) };
}
