const encoder = new TextEncoder();

/** Steam's limits count UTF-8 bytes. */
export function sizeBytes(text: string): number {
  return encoder.encode(text).length;
}

/** ASCII only, to agree with the shim's `strcasecmp`. */
export function foldCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}
