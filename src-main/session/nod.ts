import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { hashOf } from '@shared/core/hash';
import type { Contact } from '../transport/transport';
import type { Gossip } from './messages';

/**
 * The gossip of a guest who hears the host, which is nearly all gossip, in a tenth of the bytes. It names the host by
 * a short hash, so only someone who knows that host can read it. Anyone in doubt asks, and is answered in full.
 */
export interface Nod extends Pick<
  Gossip,
  'secret' | 'life' | 'serial' | 'epoch' | 'silentMs' | 'canHost' | 'hearsYou'
> {
  hostTag: number;
}

const VARINT_RANGE = 0x1000_0000;

function tagOf({ id }: Contact): number {
  return hashOf(id) & 0xffff;
}

/** Null if there is more to say than a nod can. */
export function nodOf({ host, hostGone, claims, side, beats, wantsReply, ...rest }: Gossip): Nod | null {
  const calm = !hostGone && !claims && side === null && beats === null && !wantsReply;
  const fits = Math.max(rest.serial, rest.epoch, rest.silentMs) < VARINT_RANGE;
  return calm && fits ? { ...rest, hostTag: tagOf(host) } : null;
}

export function gossipOf({ hostTag, ...rest }: Nod, known: readonly Contact[]): Gossip | null {
  const host = known.find((contact) => tagOf(contact) === hostTag);
  return host ? { ...rest, host, hostGone: false, claims: false, side: null, beats: null, wantsReply: false } : null;
}

export function writeNod(writer: ByteWriter, nod: Nod): ByteWriter {
  writer.u32(nod.secret).u32(nod.life).u16(nod.hostTag);
  writer.varint(nod.serial).varint(nod.epoch).varint(nod.silentMs);
  return writer.u8(Number(nod.canHost) | (Number(nod.hearsYou) << 1));
}

export function readNod(reader: ByteReader): Nod {
  const [secret, life, hostTag] = [reader.u32(), reader.u32(), reader.u16()];
  const [serial, epoch, silentMs] = [reader.varint(), reader.varint(), reader.varint()];
  const flags = reader.u8();
  if (flags > 3 || !reader.done) throw new MalformedBytes('not a nod');
  return { secret, life, hostTag, serial, epoch, silentMs, canHost: flags % 2 === 1, hearsYou: flags > 1 };
}
