import { Decoder, Encoder } from '@msgpack/msgpack';
import { ByteReader, ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import { schemasCover } from '@shared/game/terms';
import { MAX_MESSAGE_BYTES } from '../transport/transport';
import { PROTOCOL } from './limits';
import {
  type Gossip,
  gossipSchema,
  type Hello,
  helloSchema,
  type ToGuest,
  toGuestSchema,
  type ToHost,
  toHostSchema,
} from './messages';
import { type Nod, readNod, writeNod } from './nod';
import {
  type FramesPacket,
  type InputsPacket,
  readFrames,
  readInputs,
  STREAM_TAGS,
  writeFrames,
  writeInputs,
} from './stream-codec';

export interface Build {
  protocol: number;
  version: string;
  /** Unknown for a build with another protocol. */
  rules?: number;
}

/**
 * The guest picks a `nonce` for each connection, and both ends put it in every packet. The stream has a shorter
 * `tag` in its stead, which shares two bytes with the kind.
 *
 * `hello` and `mismatch` begin the same way in every version, for ever, so that any two builds can refuse each other
 * in words: the kind (1 or 2), the nonce (4 bytes), the protocol (2 bytes), then the game version after its length.
 * In this protocol, the number of the rules (2 bytes) follows.
 */
export type Packet =
  /** `hello` is null when the protocol differs or the rules are newer, since the rest of the packet cannot be read. */
  | { kind: 'hello'; nonce: number; build: Build; hello: Hello | null }
  | { kind: 'mismatch'; nonce: number; build: Build }
  | { kind: 'inputs'; tag: number; stream: InputsPacket }
  | { kind: 'frames'; tag: number; stream: FramesPacket }
  | { kind: 'toHost'; nonce: number; message: ToHost }
  | { kind: 'toGuest'; nonce: number; message: ToGuest }
  | { kind: 'gossip'; gossip: Gossip }
  | { kind: 'nod'; nod: Nod };

export type HelloPacket = Extract<Packet, { kind: 'hello' }>;

const KINDS = [null, 'hello', 'mismatch', 'toHost', 'toGuest', 'gossip', 'nod'] as const;
const STREAM_KINDS = { inputs: 0x8000, frames: 0xc000 };
/** Beats are frequent, so they travel as a list of these, without the names. */
const BEAT_FIELDS = ['sent', 'echo', 'revision', 'deaf', 'pings', 'scene'] as const;
const MAX_LIST_LENGTH = 256;

const encoder = new Encoder({ ignoreUndefined: true });
const decoder = new Decoder({ maxArrayLength: MAX_LIST_LENGTH, maxMapLength: MAX_LIST_LENGTH, maxExtLength: 0 });

function shorten(said: ToHost | ToGuest): unknown {
  return said.type === 'beat' ? BEAT_FIELDS.flatMap((field) => (said[field] === undefined ? [] : [said[field]])) : said;
}

function lengthen(body: unknown): unknown {
  if (!Array.isArray(body)) return body;
  const fields = BEAT_FIELDS.slice(0, body.length).map((field, index): unknown[] => [field, body[index]]);
  return Object.fromEntries([['type', 'beat'], ...fields]);
}

function encodeStream(packet: Extract<Packet, { tag: number }>): Uint8Array {
  const writer = new ByteWriter().u16(STREAM_KINDS[packet.kind] + packet.tag);
  if (packet.kind === 'inputs') writeInputs(writer, packet.stream);
  else writeFrames(writer, packet.stream);
  return writer.finish();
}

export function encodePacket(packet: Packet): Uint8Array {
  if ('tag' in packet) return encodeStream(packet);
  const writer = new ByteWriter().u8(KINDS.indexOf(packet.kind));
  if (packet.kind === 'gossip') return writer.finish(encoder.encodeSharedRef(packet.gossip));
  if (packet.kind === 'nod') return writeNod(writer, packet.nod).finish();
  writer.u32(packet.nonce);
  switch (packet.kind) {
    case 'hello':
    case 'mismatch':
      writer.u16(packet.build.protocol).shortText(packet.build.version);
      if (packet.build.rules !== undefined) writer.u16(packet.build.rules);
      return writer.finish(packet.kind === 'hello' ? encoder.encodeSharedRef(packet.hello) : undefined);
    case 'toHost':
    case 'toGuest':
      return writer.finish(encoder.encodeSharedRef(shorten(packet.message)));
  }
}

function readBuild(reader: ByteReader): Build {
  const build = { protocol: reader.u16(), version: reader.shortText() };
  if (!/^[\w.+-]{1,40}$/.test(build.version)) throw new MalformedBytes('not a version');
  return build.protocol === PROTOCOL ? { ...build, rules: reader.u16() } : build;
}

function readStream(head: number, reader: ByteReader): Packet {
  const tag = head % STREAM_TAGS;
  if (head < STREAM_KINDS.frames) return { kind: 'inputs', tag, stream: readInputs(reader) };
  return { kind: 'frames', tag, stream: readFrames(reader) };
}

function readPacket(reader: ByteReader): Packet {
  const first = reader.u8();
  if (first << 8 >= STREAM_KINDS.inputs) return readStream((first << 8) | reader.u8(), reader);
  const kind = at(KINDS, first);
  const body = (): unknown => decoder.decode(reader.rest());
  if (kind === null) throw new MalformedBytes('no such kind');
  if (kind === 'gossip') return { kind, gossip: gossipSchema.parse(body()) };
  if (kind === 'nod') return { kind, nod: readNod(reader) };
  const nonce = reader.u32();
  switch (kind) {
    case 'hello': {
      const build = readBuild(reader);
      const readable = build.rules !== undefined && schemasCover(build.rules);
      return { kind, nonce, build, hello: readable ? helloSchema.parse(body()) : null };
    }
    case 'mismatch':
      return { kind, nonce, build: readBuild(reader) };
    case 'toHost':
      return { kind, nonce, message: toHostSchema.parse(lengthen(body())) };
    case 'toGuest':
      return { kind, nonce, message: toGuestSchema.parse(lengthen(body())) };
  }
}

/** The packet in these bytes, or null if they are anything else. */
export function decodePacket(bytes: Uint8Array): Packet | null {
  if (bytes.length > MAX_MESSAGE_BYTES) return null;
  try {
    return readPacket(new ByteReader(bytes));
  } catch {
    return null;
  }
}
