/**
 * Both directions carry frames: the body's size (u32), a kind (u8) and the body, all little-endian.
 * From the shim, the kind says whether a reply is wanted, and the body is a call's name and then its arguments.
 * To the shim, the kind is a `FrameKind`, numbered as in ../shim/link.h and link.c.
 */
export const FrameKind = { Packet: 0, Callback: 1, Reply: 2, LobbiesChanged: 3 } as const;

const HEADER_BYTES = 5;
const MAX_FRAME_BYTES = 4 << 20;

type Whole = string | number | boolean;

export function u8(value: number): Buffer {
  return Buffer.of(value);
}

export function u32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

export function u64(value: Whole): Buffer {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}

export function frame(kind: number, ...body: Uint8Array[]): Uint8Array[] {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt32LE(body.reduce((sizeBytes, part) => sizeBytes + part.length, 0));
  header.writeUInt8(kind, 4);
  return [header, ...body];
}

/** A call's arguments, read in the order that the shim wrote them. Reading past the end throws. */
export class Arguments {
  private offset = 0;

  constructor(private readonly body: Buffer) {}

  int(): number {
    return this.body.readInt32LE(this.skip(4));
  }

  id(): string {
    return this.body.readBigUInt64LE(this.skip(8)).toString();
  }

  bytes(): Buffer {
    const start = this.skip(this.body.readUInt32LE(this.skip(4)));
    return this.body.subarray(start, this.offset);
  }

  text(): string {
    const start = this.skip(this.body.readUInt32LE(this.skip(4)));
    return this.body.toString('utf8', start, this.offset);
  }

  private skip(sizeBytes: number): number {
    const start = this.offset;
    this.offset += sizeBytes;
    if (this.offset > this.body.length) throw new RangeError('The call has fewer arguments than its handler reads');
    return start;
  }
}

/** Cuts a stream into calls, wherever its chunks happen to end. */
export class CallReader {
  private unread: Buffer = Buffer.alloc(0);

  feed(chunk: Buffer, onCall: (call: Arguments, wantsReply: boolean) => void): void {
    const bytes = this.unread.length === 0 ? chunk : Buffer.concat([this.unread, chunk]);
    let start = 0;
    while (bytes.length - start >= HEADER_BYTES) {
      const end = start + HEADER_BYTES + bytes.readUInt32LE(start);
      if (end - start > MAX_FRAME_BYTES) throw new RangeError('The frame is too large');
      if (end > bytes.length) break;
      onCall(new Arguments(bytes.subarray(start + HEADER_BYTES, end)), bytes[start + 4] === 1);
      start = end;
    }
    this.unread = bytes.subarray(start);
  }
}
