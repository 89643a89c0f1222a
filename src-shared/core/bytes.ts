/** Thrown by `ByteReader` when the bytes end early or hold an impossible value. Decoders turn it into a result. */
export class MalformedBytes extends Error {}

const VARINT_MAX_BYTES = 4;

/** Big-endian integers, and varints below 2²⁸. */
export class ByteWriter {
  private readonly written: number[] = [];

  u8(value: number): this {
    this.written.push(value & 0xff);
    return this;
  }

  u16(value: number): this {
    return this.u8(value >>> 8).u8(value);
  }

  u32(value: number): this {
    return this.u16(value >>> 16).u16(value);
  }

  varint(value: number): this {
    return value < 0x80 ? this.u8(value) : this.u8(value | 0x80).varint(value >>> 7);
  }

  /** Up to 255 bytes of UTF-8, after their count. */
  shortText(text: string): this {
    const bytes = new TextEncoder().encode(text).subarray(0, 0xff);
    this.written.push(bytes.length, ...bytes);
    return this;
  }

  /** What was written, followed by `tail`, in an array of exactly that size. */
  finish(tail?: Uint8Array): Uint8Array {
    const bytes = new Uint8Array(this.written.length + (tail?.length ?? 0));
    bytes.set(this.written);
    if (tail) bytes.set(tail, this.written.length);
    return bytes;
  }
}

export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.offset === this.bytes.length;
  }

  u8(): number {
    const value = this.bytes[this.offset++];
    if (value === undefined) throw new MalformedBytes('ends early');
    return value;
  }

  u16(): number {
    return (this.u8() << 8) | this.u8();
  }

  u32(): number {
    return ((this.u16() << 16) | this.u16()) >>> 0;
  }

  varint(): number {
    let value = 0;
    for (let index = 0; index < VARINT_MAX_BYTES; index++) {
      const byte = this.u8();
      value |= (byte & 0x7f) << (7 * index);
      if (byte < 0x80) return value;
    }
    throw new MalformedBytes('varint too long');
  }

  take(count: number): Uint8Array {
    if (this.offset + count > this.bytes.length) throw new MalformedBytes('ends early');
    return this.bytes.subarray(this.offset, (this.offset += count));
  }

  shortText(): string {
    return new TextDecoder().decode(this.take(this.u8()));
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.offset);
  }
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (bytes.set(part, offset), offset + part.length), 0);
  return bytes;
}
