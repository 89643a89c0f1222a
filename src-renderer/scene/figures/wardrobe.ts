import type { CosmeticId, Slot } from '@shared/game/content/cosmetics';
import { CHALK, INK } from '../colours';
import type { Kit } from '../kit';
import type { FigureLook } from '../look/figures';
import type { Dresser } from './features';

/** A look for every cosmetic of one slot. */
export type Rack<Kind extends Slot, Look> = Record<Extract<CosmeticId, `${Kind}.${string}`>, Look>;

/** An outfit's type does not tie each id to its slot, so one from another slot finds nothing. */
export function worn<Look>(rack: Partial<Record<CosmeticId, Look>>, id: CosmeticId): Look | undefined {
  return rack[id];
}

type Bat = NonNullable<FigureLook['bat']>;

const GOLD = '#ffc926';
const UPSIDE_DOWN = [Math.PI, 0, 0] as const;

function grip(kit: Kit, colour: string): void {
  kit.add('drum', colour, { at: [0, 0.3, 0], size: [0.28, 1.6, 0.28] });
  kit.add('bead', colour, { at: [0, -0.55, 0], size: [0.46, 0.26, 0.46] });
}

function barrel(kit: Kit, { lengthFt, barrelFt, colour }: Bat): void {
  kit.add('taper', colour, {
    at: [0, lengthFt / 2 + 0.2, 0],
    size: [barrelFt, lengthFt - 1.4, barrelFt],
    turn: UPSIDE_DOWN,
  });
  kit.add('bead', colour, { at: [0, lengthFt - 0.5, 0], size: barrelFt });
}

/** Each is built up +y from the hands, at the batter's own length and weight. */
export const BATS: Rack<'bat', (kit: Kit, bat: Bat) => void> = {
  'bat.ash'(kit, bat) {
    grip(kit, INK);
    barrel(kit, bat);
  },
  'bat.candy'(kit, { lengthFt, barrelFt }) {
    const [thick, straight, hookFt] = [barrelFt * 0.4 + 0.26, 9, 0.62];
    const stripe = (index: number): string => (index % 2 ? '#f03a4a' : '#ffffff');
    for (let index = 0; index < straight; index++) {
      kit.add('drum', stripe(index), {
        at: [0, ((index + 0.5) * lengthFt) / straight - 0.6, 0],
        size: [thick, lengthFt / straight, thick],
      });
    }
    for (let index = 0; index < 7; index++) {
      const angle = index * 0.52 + 0.2;
      kit.add('drum', stripe(index + 1), {
        at: [hookFt * (1 - Math.cos(angle)), lengthFt - 0.6 + hookFt * Math.sin(angle), 0],
        size: [thick, 0.44, thick],
        turn: [0, 0, -angle],
      });
    }
  },
  'bat.baguette'(kit, { lengthFt, barrelFt }) {
    const thick = barrelFt * 0.4 + 0.6;
    kit.add('drum', '#d9903f', { at: [0, lengthFt / 2 - 0.3, 0], size: [thick, lengthFt - 0.6, thick] });
    for (const y of [0, lengthFt - 0.6]) kit.add('ball', '#d9903f', { at: [0, y, 0], size: [thick, 1.4, thick] });
    for (const share of [0.24, 0.42, 0.6, 0.78]) {
      kit.add('ball', '#ffe9b8', {
        at: [0, lengthFt * share, 0],
        size: [thick * 1.14, 0.3, thick * 1.14],
        turn: [0.3, 0, 0.5],
      });
    }
  },
  'bat.neon'(kit, { lengthFt, barrelFt }) {
    const thick = barrelFt * 0.5 + 0.25;
    grip(kit, INK);
    barrel(kit, { lengthFt, barrelFt: thick, colour: '#19ffff' });
    for (const share of [0.3, 0.5, 0.7, 0.88])
      kit.add('hoop', '#ff3fc8', {
        at: [0, lengthFt * share, 0],
        size: [thick + share * 0.7, 1.8, thick + share * 0.7],
      });
  },
  'bat.golden'(kit, { lengthFt, barrelFt }) {
    const thick = barrelFt + 0.16;
    grip(kit, '#a8243f');
    barrel(kit, { lengthFt, barrelFt: thick, colour: GOLD });
    kit.add('drum', '#fff3b8', { at: [0, lengthFt - 1, 0], size: [thick * 1.05, 0.4, thick * 1.05] });
    for (const [x, z] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      kit.add('gem', '#f02f5a', { at: [x * thick * 0.52, lengthFt - 1, z * thick * 0.52], size: 0.42 });
      kit.add('cone', GOLD, { at: [x * thick * 0.38, lengthFt - 0.15, z * thick * 0.38], size: [0.34, 0.8, 0.34] });
    }
  },
};

/** Each keeps some of the seat's colour. Null leaves a batter their own hat. */
export const CAPS: Rack<'cap', Dresser | null> = {
  'cap.own': null,
  'cap.propeller'({ head }, { head: [w, h, d], colour }) {
    head.add('dome', colour, { at: [0, h * 0.72, 0], size: [w * 1.06, h * 0.9, d * 1.08] });
    head.add('dome', CHALK, { at: [0, h * 0.73, 0], size: [w * 0.45, h * 0.93, d * 1.12] });
    head.add('drum', '#3fc98a', { at: [0, h * 0.76, d * 0.5], size: [w * 0.6, 0.14, d * 0.5], turn: [-0.2, 0, 0] });
    head.add('post', INK, { at: [0, h * 1.17 + 0.3, 0], size: [0.16, 0.7, 0.16] });
    head.add('bead', GOLD, { at: [0, h * 1.17 + 0.7, 0], size: 0.42 });
    for (const side of [-1, 1]) {
      head.add('ball', side < 0 ? '#3fc98a' : '#ff8a3d', {
        at: [side * 0.9, h * 1.17 + 0.68, 0],
        size: [1.7, 0.14, 0.62],
        turn: [side * 0.7, 0, 0],
      });
    }
  },
  'cap.party'({ head }, { head: [w, h], colour }) {
    const tiers = 5;
    for (let tier = 0; tier < tiers; tier++) {
      const share = 1 - tier / tiers;
      head.add('cone', tier % 2 ? CHALK : colour, {
        at: [0, h * 0.9 + 2.7 - share * 1.35 + tier * 0.02, 0],
        size: [w * 0.72 * share + tier * 0.03, 2.7 * share, w * 0.72 * share + tier * 0.03],
      });
    }
    head.add('hoop', GOLD, { at: [0, h * 0.93, 0], size: [w * 0.84, 3.4, w * 0.84] });
    head.add('bush', GOLD, { at: [0, h * 0.9 + 2.75, 0], size: 0.7 });
  },
  'cap.cowboy'({ head }, { head: [w, h, d], colour }) {
    const felt = '#b9763f';
    head.add('drum', felt, { at: [0, h * 0.83, 0], size: [w * 1.45, 0.16, d * 1.6], turn: [-0.24, 0, 0] });
    head.add('butte', felt, { at: [0, h * 0.83 + 0.6, 0], size: [w * 0.9, 1.2, d * 0.95] });
    head.add('drum', colour, { at: [0, h * 0.83 + 0.26, 0], size: [w * 0.92, 0.36, d * 0.97] });
    for (const side of [-1, 1]) {
      head.add('ball', felt, { at: [side * w * 0.16, h * 0.83 + 1.2, 0], size: [w * 0.44, 0.7, d * 0.76] });
      head.add('drum', felt, {
        at: [side * w * 0.74, h * 0.83 + 0.22, 0],
        size: [w * 0.46, 0.16, d * 1.1],
        turn: [0, 0, side * 0.65],
      });
    }
  },
  'cap.viking'({ head }, { head: [w, h, d], colour }) {
    head.add('dome', '#b9c4de', { at: [0, h * 0.74, 0], size: [w * 1.08, h * 0.9, d * 1.1] });
    head.add('drum', colour, { at: [0, h * 0.76, 0], size: [w * 1.11, 0.38, d * 1.13] });
    head.add('dome', GOLD, { at: [0, h * 0.75, 0], size: [w * 0.16, h * 0.95, d * 1.16] });
    for (const side of [-1, 1]) {
      head.add('taper', CHALK, {
        at: [side * (w * 0.5 + 0.3), h * 0.98, 0],
        size: [0.85, 1.2, 0.85],
        turn: [0, 0, -side * 1.15],
      });
      head.add('cone', CHALK, {
        at: [side * (w * 0.5 + 0.86), h * 0.98 + 0.72, 0],
        size: [0.56, 1.3, 0.56],
        turn: [0, 0, -side * 0.15],
      });
    }
  },
};
