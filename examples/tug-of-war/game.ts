import { z } from 'zod';
import { hashOf } from '@shared/core/hash';
import { sum } from '@shared/core/list';
import { PacketCodec, type SessionSettings, type Simulation, type Types } from '../../src-main/session';

// All that the session library needs of a game. Even places pull the rope one way, and odd places the other.

const [ROPE_LENGTH, ROUND_FRAMES, BOT_PULL_FRAMES] = [60, 660, 20];

export type Tug = Types<{
  state: { seed: number; frame: number; rope: number };
  /** Whether the player pulls on this tick. */
  input: boolean;
  settings: SessionSettings;
  player: string;
  terms: { seed: number };
}>;

export const simulation: Simulation<Tug> = {
  create: ({ seed }) => ({ seed, frame: 0, rope: 0 }),
  step: (state, inputs) => {
    if (simulation.isOver(state)) return;
    const botPulls = (place: number): boolean => hashOf([state.seed, state.frame, place]) % BOT_PULL_FRAMES === 0;
    state.rope += sum(inputs.map((pulls, place) => ((pulls ?? botPulls(place)) ? 1 - 2 * (place % 2) : 0)));
    state.frame++;
  },
  clone: (state) => ({ ...state }),
  snapshot: ({ seed, frame, rope }) => new Uint8Array(Int32Array.of(seed, frame, rope).buffer),
  restore: (bytes) => {
    if (bytes.length !== 3 * Int32Array.BYTES_PER_ELEMENT) return null;
    const [seed = 0, frame = 0, rope = 0] = new Int32Array(Uint8Array.from(bytes).buffer);
    return { seed, frame, rope };
  },
  hash: hashOf,
  frame: (state) => state.frame,
  isOver: ({ frame, rope }) => frame >= ROUND_FRAMES || Math.abs(rope) >= ROPE_LENGTH,
  summarize: () => null,
};

export const codec = new PacketCodec<Tug>({
  rules: 1,
  places: 4,
  maxWatchers: 4,
  ticksPerSecond: 60,
  maxLeadTicks: 72,
  input: {
    idle: false,
    predictNext: () => false,
    write: (writer, inputs) => inputs.forEach((input) => writer.u8(input === null ? 2 : Number(input))),
    read: (reader, count) => Array.from({ length: count }, () => [false, true][reader.u8()] ?? null),
  },
  schemas: {
    settings: z.object({ onHostLeave: z.enum(['end', 'auto', 'claim']), whoCanJoin: z.enum(['friends', 'anyone']) }),
    player: z.string().max(32),
    terms: z.object({ seed: z.int32() }),
    data: z.null(),
    message: z.never(),
  },
  describe: () => ({ name: 'Tug of war', titled: true }),
});
