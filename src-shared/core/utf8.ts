/** As much of the text as fits in that many bytes of UTF-8, with no character cut in two. */
export function cutToBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}
