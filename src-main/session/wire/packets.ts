import { Decoder, Encoder } from '@msgpack/msgpack';
import { ByteReader, ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import { orNull } from '@shared/core/result';
import { MAX_MESSAGE_BYTES } from '../../transport/transport';
import type { GameDefinition } from '../definition';
import type { GameTypes } from '../game';
import { PROTOCOL } from '../limits';
import {
  type Gossip,
  gossipSchema,
  type Heartbeat,
  type Hello,
  messageSchemas,
  type ToGuest,
  type ToHost,
} from './messages';
import { type PeerHeartbeat, readPeerHeartbeat, writePeerHeartbeat } from './peer-heartbeat';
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
export type Packet<G extends GameTypes> =
  /** `hello` is null when the protocol or the rules differ, since the rest of the packet cannot be read. */
  | { kind: 'hello'; nonce: number; build: Build; hello: Hello<G> | null }
  | { kind: 'mismatch'; nonce: number; build: Build }
  | { kind: 'inputs'; tag: number; stream: InputsPacket<G> }
  /** The tag is the run's. */
  | { kind: 'peerInputs'; tag: number; stream: InputsPacket<G> }
  | { kind: 'frames'; tag: number; stream: FramesPacket<G> }
  | { kind: 'toHost'; nonce: number; message: ToHost<G> }
  | { kind: 'toGuest'; nonce: number; message: ToGuest<G> }
  | { kind: 'gossip'; gossip: Gossip }
  | { kind: 'peerHeartbeat'; heartbeat: PeerHeartbeat };

export type HelloPacket<G extends GameTypes> = Extract<Packet<G>, { kind: 'hello' }>;

const KINDS = [null, 'hello', 'mismatch', 'toHost', 'toGuest', 'gossip', 'peerHeartbeat', 'peerInputs'] as const;
const STREAM_KINDS = { inputs: 0x8000, frames: 0xc000 };
/** Heartbeats are frequent, so they travel as a list of these, without the names. */
const HEARTBEAT_FIELDS = ['sent', 'echo', 'revision', 'deaf', 'pings', 'document'] as const;
const MAX_LIST_LENGTH = 256;

const encoder = new Encoder({ ignoreUndefined: true });
const decoder = new Decoder({ maxArrayLength: MAX_LIST_LENGTH, maxMapLength: MAX_LIST_LENGTH, maxExtLength: 0 });

function heartbeatToList(heartbeat: Heartbeat): unknown[] {
  return HEARTBEAT_FIELDS.flatMap((field) => (heartbeat[field] === undefined ? [] : [heartbeat[field]]));
}

function messageFrom(body: unknown): unknown {
  if (!Array.isArray(body)) return body;
  const fields = HEARTBEAT_FIELDS.slice(0, body.length).map((field, index): unknown[] => [field, body[index]]);
  return Object.fromEntries([['type', 'heartbeat'], ...fields]);
}

function readBuild(reader: ByteReader): Build {
  const build = { protocol: reader.u16(), version: reader.shortText() };
  if (!/^[\w.+-]{1,40}$/.test(build.version)) throw new MalformedBytes('not a version');
  return build.protocol === PROTOCOL ? { ...build, rules: reader.u16() } : build;
}

/** Turns one game's packets into bytes and back. Making one compiles its schemas, so keep it. */
export class PacketCodec<G extends GameTypes> {
  private readonly schemas: ReturnType<typeof messageSchemas>;

  constructor(readonly game: GameDefinition<G>) {
    this.schemas = messageSchemas(game);
  }

  encode(packet: Packet<G>): Uint8Array {
    const writer = new ByteWriter();
    if (packet.kind === 'inputs' || packet.kind === 'frames') {
      writer.u16(STREAM_KINDS[packet.kind] + packet.tag);
      if (packet.kind === 'inputs') writeInputs(writer, packet.stream, this.game);
      else writeFrames(writer, packet.stream, this.game);
      return writer.finish();
    }
    writer.u8(KINDS.indexOf(packet.kind));
    if (packet.kind === 'peerInputs') {
      writeInputs(writer.u16(packet.tag), packet.stream, this.game);
      return writer.finish();
    }
    if (packet.kind === 'gossip') return writer.finish(encoder.encodeSharedRef(packet.gossip));
    if (packet.kind === 'peerHeartbeat') return writePeerHeartbeat(writer, packet.heartbeat).finish();
    writer.u32(packet.nonce);
    if (packet.kind === 'toHost' || packet.kind === 'toGuest') {
      const { message } = packet;
      return writer.finish(encoder.encodeSharedRef(message.type === 'heartbeat' ? heartbeatToList(message) : message));
    }
    writer.u16(packet.build.protocol).shortText(packet.build.version);
    if (packet.build.rules !== undefined) writer.u16(packet.build.rules);
    return writer.finish(packet.kind === 'hello' ? encoder.encodeSharedRef(packet.hello) : undefined);
  }

  /** The packet in these bytes, or null if they are anything else. */
  decode(bytes: Uint8Array): Packet<G> | null {
    if (bytes.length > MAX_MESSAGE_BYTES) return null;
    return orNull(() => this.read(new ByteReader(bytes)));
  }

  private read(reader: ByteReader): Packet<G> {
    const { game, schemas } = this;
    const first = reader.u8();
    if (first << 8 >= STREAM_KINDS.inputs) {
      const head = (first << 8) | reader.u8();
      const tag = head % STREAM_TAGS;
      if (head < STREAM_KINDS.frames) return { kind: 'inputs', tag, stream: readInputs(reader, game) };
      return { kind: 'frames', tag, stream: readFrames(reader, game) };
    }
    const kind = at(KINDS, first);
    const body = (): unknown => decoder.decode(reader.rest());
    if (kind === null) throw new MalformedBytes('no such kind');
    if (kind === 'gossip') return { kind, gossip: gossipSchema.parse(body()) };
    if (kind === 'peerHeartbeat') return { kind, heartbeat: readPeerHeartbeat(reader) };
    if (kind === 'peerInputs') return { kind, tag: reader.u16(), stream: readInputs(reader, game) };
    const nonce = reader.u32();
    if (kind === 'toHost' || kind === 'toGuest')
      return { kind, nonce, message: schemas[kind].parse(messageFrom(body())) } as Packet<G>;
    const build = readBuild(reader);
    if (kind === 'mismatch') return { kind, nonce, build };
    return { kind, nonce, build, hello: build.rules === game.rules ? (schemas.hello.parse(body()) as Hello<G>) : null };
  }
}
