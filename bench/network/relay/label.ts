/** The game's players each listen on a port of their own, so what they hand the relay is labelled. It is not payload. */
export const LABEL_BYTES = 2;

export function labelled(port: number, bytes: Uint8Array = new Uint8Array()): Buffer {
  return Buffer.concat([Uint8Array.of(port >> 8, port), bytes]);
}

export function readLabel(bytes: Uint8Array): { port: number; payload: Uint8Array } {
  return { port: Buffer.from(bytes).readUInt16BE(0), payload: bytes.subarray(LABEL_BYTES) };
}
