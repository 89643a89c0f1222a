import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { hashOf } from '@shared/core/hash';
import type { Contact } from '../../transport/transport';
import type { Gossip } from './messages';

/**
 * The gossip of a guest who hears the host, which is nearly all gossip, in a tenth of the bytes. It names the host by
 * a short hash, so only someone who knows that host can read it. Anyone else asks for a reply, which is full gossip.
 */
export interface PeerHeartbeat extends Pick<
  Gossip,
  'secret' | 'incarnation' | 'serial' | 'epoch' | 'silentMs' | 'canHost' | 'hearsYou'
> {
  hostTag: number;
}

const VARINT_RANGE = 0x1000_0000;

function tagOf({ id }: Contact): number {
  return hashOf(id) & 0xffff;
}

/** Null when the status does not fit the compact peer heartbeat. */
export function peerHeartbeatOf({
  host,
  hostGone,
  claims,
  side,
  loser,
  wantsReply,
  ...rest
}: Gossip): PeerHeartbeat | null {
  const plain = !hostGone && !claims && side === null && loser === null && !wantsReply;
  const fits = Math.max(rest.serial, rest.epoch, rest.silentMs) < VARINT_RANGE;
  return plain && fits ? { ...rest, hostTag: tagOf(host) } : null;
}

export function gossipOf({ hostTag, ...rest }: PeerHeartbeat, known: readonly Contact[]): Gossip | null {
  const host = known.find((contact) => tagOf(contact) === hostTag);
  return host ? { ...rest, host, hostGone: false, claims: false, side: null, loser: null, wantsReply: false } : null;
}

export function writePeerHeartbeat(writer: ByteWriter, heartbeat: PeerHeartbeat): ByteWriter {
  writer.u32(heartbeat.secret).u32(heartbeat.incarnation).u16(heartbeat.hostTag);
  writer.varint(heartbeat.serial).varint(heartbeat.epoch).varint(heartbeat.silentMs);
  return writer.u8(Number(heartbeat.canHost) | (Number(heartbeat.hearsYou) << 1));
}

export function readPeerHeartbeat(reader: ByteReader): PeerHeartbeat {
  const [secret, incarnation, hostTag] = [reader.u32(), reader.u32(), reader.u16()];
  const [serial, epoch, silentMs] = [reader.varint(), reader.varint(), reader.varint()];
  const flags = reader.u8();
  if (flags > 3 || !reader.done) throw new MalformedBytes('not a peer heartbeat');
  return { secret, incarnation, hostTag, serial, epoch, silentMs, canHost: flags % 2 === 1, hearsYou: flags > 1 };
}
