// What Valve's documentation leaves open, and one account can settle. The game copes with any answer, so none is a failure.
import { firstLine, orNull } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { type Binding, type Lobby, SEND_TYPES } from '../../steam/addon';
import { type Delivery, MAX_DATAGRAM_BYTES, MAX_MESSAGE_BYTES } from '../../transport/transport';
import { type Tell, timeUntil, within } from './finding';

const TIMEOUT_MS = 2000;
const BATCH_KEYS = ['P1', 'P2', 'P3', 'table'];
/** The most that `getFullData` has room for, and then one more than Steam documents. */
const SIZES = [
  { keyBytes: 254, valueBytes: 8191 },
  { keyBytes: 256, valueBytes: 1 },
  { keyBytes: 4, valueBytes: 8193 },
];
/** The empty one is last, since Steam may deliver it at any time or never. */
const PACKETS: [bytes: number, delivery: Delivery][] = [
  [MAX_DATAGRAM_BYTES, 'datagram'],
  [MAX_DATAGRAM_BYTES + 1, 'datagram'],
  [MAX_MESSAGE_BYTES, 'reliable'],
  [0, 'reliable'],
];

/** The key as Steam spells it, and its value. */
export function entryOf(lobby: Lobby, key: string): [key: string, value: string] | undefined {
  return Object.entries(lobby.getFullData()).find(([other]) => other.toLowerCase() === key.toLowerCase());
}

function timing(ms: number | null): Message {
  return ms === null ? message('doctor.never', { seconds: TIMEOUT_MS / 1000 }) : message('doctor.after', { ms });
}

async function outcomeOf(accepted: boolean, isDone: () => boolean): Promise<Message> {
  return accepted ? timing(await timeUntil(isDone, TIMEOUT_MS)) : message('doctor.refused');
}

async function batch(lobby: Lobby): Promise<Message> {
  let torn = false;
  const accepted = BATCH_KEYS.every((key) => lobby.setData(key, 'batch'));
  const outcome = await outcomeOf(accepted, () => {
    const landed = Object.values(lobby.getFullData()).filter((value) => value === 'batch').length;
    torn ||= landed > 0 && landed < BATCH_KEYS.length;
    return landed === BATCH_KEYS.length;
  });
  return message('doctor.batch', { count: BATCH_KEYS.length, outcome, torn: String(torn) });
}

async function size(lobby: Lobby, sizes: (typeof SIZES)[number]): Promise<Message> {
  const [key, value] = ['k'.repeat(sizes.keyBytes), 'v'.repeat(sizes.valueBytes)];
  const outcome = await outcomeOf(lobby.setData(key, value), () => entryOf(lobby, key)?.[1] === value);
  return message('doctor.size', { ...sizes, outcome });
}

async function packet({ networking, localplayer }: Binding, bytes: number, delivery: Delivery): Promise<Message> {
  const me = localplayer.getSteamId().steamId64;
  const arrived = (): boolean => {
    const read = orNull(() => networking.readP2PPacket(MAX_MESSAGE_BYTES + 1));
    return read?.size === bytes && read.steamId.steamId64 === me;
  };
  const outcome = await outcomeOf(networking.sendP2PPacket(me, SEND_TYPES[delivery], Buffer.alloc(bytes)), arrived);
  return message('doctor.packet', { bytes, delivery, outcome });
}

async function ownJoin({ matchmaking }: Binding, lobby: Lobby): Promise<Message> {
  const startMs = performance.now();
  const outcome = await within(matchmaking.joinLobby(lobby.id), TIMEOUT_MS).then(
    (joined) => timing(joined && performance.now() - startMs),
    () => message('doctor.refused'),
  );
  return message('doctor.ownJoin', { outcome });
}

export async function observe(binding: Binding, lobby: Lobby, tell: Tell): Promise<void> {
  const trials = [
    () => batch(lobby),
    ...SIZES.map((sizes) => () => size(lobby, sizes)),
    ...PACKETS.map(
      ([bytes, delivery]) =>
        () =>
          packet(binding, bytes, delivery),
    ),
    () => ownJoin(binding, lobby),
  ];
  for (const trial of trials) {
    tell('note', await trial().catch((error: unknown) => message('doctor.noteFailed', { detail: firstLine(error) })));
  }
}
