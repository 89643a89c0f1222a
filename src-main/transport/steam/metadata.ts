import { z } from 'zod';
import { SEATS } from '@shared/bridge/settings';
import { isNewer, type SeatTable } from '../transport';

// `P0` to `P3` each hold a Steam id, the host's first. Steam does not write several keys as one, so they can be seen
// half changed. `table` holds all four with a revision, and it is the one that the game reads.

const GAME = 'moonshot-derby';
const SEAT_KEYS = Array.from({ length: SEATS }, (_, seat) => `P${seat}`);
const OUR_KEYS = ['table', ...SEAT_KEYS.map((key) => key.toLowerCase())];

type LobbyData = Partial<Record<string, string>>;

const count = z.int().min(0).max(0x7fff_ffff);
const seatTableSchema = z.object({
  id: z.int().min(0),
  epoch: count,
  revision: count,
  seats: z
    .array(z.string().regex(/^\d{17}$/))
    .min(1)
    .max(SEATS)
    .refine((seats) => new Set(seats).size === seats.length),
});

/** App 480 is shared by every developer, so a lobby id may well be some other game's. No data says nothing yet. */
export function isForeign(data: LobbyData): boolean {
  if (data.game) return data.game !== GAME;
  return Object.keys(data).length > 0 && !OUR_KEYS.some((key) => data[key]);
}

/** The seat table in a `table` value, or null if it is anything else. */
export function readSeatTable(value: string): SeatTable | null {
  try {
    return seatTableSchema.parse(JSON.parse(value));
  } catch {
    return null;
  }
}

/** The writes that make the metadata show our table, unless it already shows a newer one or the same seats. */
export function writesFor(ours: SeatTable, data: LobbyData): [key: string, value: string][] {
  const listed = readSeatTable(data.table ?? '');
  const outdated =
    listed?.id !== ours.id ||
    (isNewer(ours, listed) && (ours.epoch !== listed.epoch || ours.seats.join() !== listed.seats.join()));
  const { id, epoch, revision, seats } = outdated ? ours : listed;
  const wanted: [string, string][] = [
    ['game', GAME],
    ['table', JSON.stringify({ id, epoch, revision, seats })],
    ...SEAT_KEYS.map((key, seat): [string, string] => [key, seats[seat] ?? '']),
  ];
  return wanted.filter(([key, value]) => (data[key.toLowerCase()] ?? '') !== value);
}
