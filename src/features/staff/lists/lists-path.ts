export const LISTS_PATH = "/admin/lists";

export const listPath = (id: string) => `${LISTS_PATH}/${id}`;

/** It starts empty, from a starter list, or as a copy of a saved one. */
export function newListPath(from: { starter?: string; copy?: string } = {}): string {
  const query = String(new URLSearchParams(from));
  return `${listPath("new")}${query && `?${query}`}`;
}
