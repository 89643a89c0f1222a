import { z } from 'zod';
import { SEATS } from '@shared/bridge/settings';
import { orNull } from '@shared/core/result';
import { isNewer, type Listing, MAX_APPLICANTS, type SeatTable } from '../transport';

// `P0` to `P3` each hold a Steam id, the host's first, and once for each player on that machine. Steam does not write several keys as one, so they can be seen
// half changed. `table` holds all four with a revision, and it is the one that the game reads.

const GAME = 'moonshot-derby';
const SEAT_KEYS = Array.from({ length: SEATS }, (_, seat) => `P${seat}`);
const OUR_KEYS = ['table', 'admission', ...SEAT_KEYS.map((key) => key.toLowerCase())];

type LobbyData = Partial<Record<string, string>>;

const steamId = z.string().regex(/^\d{17}$/);
const count = z.int().min(0).max(0x7fff_ffff);
const seatTableSchema = z.object({
  id: z.int().min(0),
  epoch: count,
  revision: count,
  seats: z
    .array(steamId)
    .min(1)
    .max(SEATS)
    .refine((seats) => new Set(seats).size === seats.length),
});

const applicantIds = z.array(steamId).max(MAX_APPLICANTS);
/** No packet reaches someone who knocks, so this is how they hear that they are waiting, or have been turned away. */
const admissionSchema = z.object({ open: z.boolean(), knocking: applicantIds, declined: applicantIds });
export type Admission = z.infer<typeof admissionSchema>;

export function readAdmission(value: string): Admission {
  const admission = value === '' ? null : orNull(() => admissionSchema.parse(JSON.parse(value)));
  return admission ?? { open: false, knocking: [], declined: [] };
}

export function admissionValue({ open, applicants }: Pick<Listing, 'open' | 'applicants'>): string {
  const idsOf = (wanted: string): string[] => applicants.filter(({ status }) => status === wanted).map(({ id }) => id);
  return JSON.stringify({ open, knocking: idsOf('knocking'), declined: idsOf('declined') } satisfies Admission);
}

/** App 480 is shared by every developer, so a lobby id may well be some other game's. No data says nothing yet. */
export function isForeign(data: LobbyData): boolean {
  if (data.game) return data.game !== GAME;
  return Object.keys(data).length > 0 && !OUR_KEYS.some((key) => data[key]);
}

/** The seat table in a `table` value, or null if it is anything else. */
export function readSeatTable(value: string): SeatTable | null {
  return orNull(() => seatTableSchema.parse(JSON.parse(value)));
}

/** The writes that make the metadata show our table, unless it already shows a newer one or the same seats. */
export function writesFor(
  ours: SeatTable & Pick<Listing, 'open' | 'applicants' | 'occupants'>,
  data: LobbyData,
): [key: string, value: string][] {
  const listed = readSeatTable(data.table ?? '');
  const outdated =
    listed?.id !== ours.id ||
    (isNewer(ours, listed) && (ours.epoch !== listed.epoch || ours.seats.join() !== listed.seats.join()));
  const { id, epoch, revision, seats } = outdated ? ours : listed;
  const occupants = seats.join() === ours.seats.join() ? ours.occupants : seats;
  const wanted: [string, string][] = [
    ['game', GAME],
    ['table', JSON.stringify({ id, epoch, revision, seats })],
    ...SEAT_KEYS.map((key, seat): [string, string] => [key, occupants[seat] ?? '']),
  ];
  if (outdated || !isNewer(listed, ours)) wanted.push(['admission', admissionValue(ours)]);
  return wanted.filter(([key, value]) => (data[key.toLowerCase()] ?? '') !== value);
}
