/** A file from a drop, a dialog, a disk or a ZIP. It is read only if the project needs it. */
export interface Offered {
  /** With `/` between folders. A folder that was not entered has one at its end. */
  path: string;
  size: number;
  bytes: () => Promise<Uint8Array>;
  /** A part of it, so that a large ZIP need not be read whole. */
  slice?: (from: number, to: number) => Promise<Uint8Array>;
  /** Why it must not or cannot be read, such as "it is a symbolic link". */
  refusal?: string;
  /** It was picked by itself, not found in a folder. */
  picked?: boolean;
  /** Finds a file that this one names, and that was not offered. */
  beside?: (name: string) => Promise<Offered | undefined>;
}

/** Stands for a folder's content, so that it can be said to be left out. */
export const skippedFolder = (path: string): Offered => ({
  path: `${path}/`,
  size: 0,
  bytes: async () => new Uint8Array(),
});
