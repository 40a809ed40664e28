const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read it.",
};

/** Why a file could not be read, in plain words. */
export function fileProblem({ code = "", message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

const WRITING_CAUSES: Record<string, string> = {
  ENOENT: "There is no such folder.",
  ENOTDIR: "There is no such folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to write there.",
  ENOSPC: "The disk is full.",
};

/** The same for one that could not be written. */
export function writeProblem({ code = "", message }: NodeJS.ErrnoException): string {
  return WRITING_CAUSES[code] ?? message;
}
