/** The files of one profile, by their path within it. A failure throws. */
export interface Disk {
  /** For telling the player where a file is. */
  pathOf: (name: string) => string;
  /** Null if there is no such file. */
  read: (name: string) => Uint8Array | null;
  /** A crash at any moment leaves either the old contents or the new. */
  write: (name: string, text: string) => void;
  /** Returns the file's new size. */
  append: (name: string, text: string) => number;
  rename: (name: string, newName: string) => void;
  remove: (name: string) => void;
}
