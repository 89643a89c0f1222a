import { at } from '@shared/core/list';
import type { PropKind } from '@shared/parks/blueprint';
import { ACCENT, CHALK, INK } from '../colours';
import type { Kit, Triple } from '../kit';
import type { ParkLook } from '../look/parks';
import { steps } from '../park/site';
import { type SizedModel, TIMBER } from './sign-models';
import { PAINTS } from './instancer';

const LEAVES = ['#2f9160', '#47a85c', '#6cc25e'] as const;

function buildScoreboard(kit: Kit, look: ParkLook): void {
  const [middleFt, z] = [40, -6];
  for (const x of [-24, 24]) {
    kit.add('box', look.steel, { at: [x, 13, z], size: [3.4, 26, 3.4] });
    kit.strut(look.steel, [x, 0, z - 14], [x, middleFt, z - 2], 1.8);
    kit.add('post', CHALK, { at: [x * 1.25, 63, z], size: [0.9, 14, 0.9] });
    kit.add('cone', PAINTS[0], { at: [x * 1.25 + 4, 67, z], size: [5, 8, 0.6], turn: [0, 0, -Math.PI / 2] });
  }
  kit.add('box', look.wall[0], { at: [0, middleFt, z], size: [64, 32, 5] });
  for (const y of [-16, 16]) kit.add('box', look.trim, { at: [0, middleFt + y, z], size: [66, 1.8, 6.4] });
  kit.add('pane', INK, { at: [0, middleFt, z], size: [59, 26, 5.8] });
  [7.5, 0, -7.5].forEach((y, row) => {
    kit.add('pane', at(PAINTS, row), { at: [-21, middleFt + y, z], size: [12, 4.6, 6.6], glow: true });
    for (const inning of steps(0, 6, 1)) {
      const colour = (inning * 2 + row) % 5 < 3 ? '#ffe45c' : look.steel;
      kit.add('pane', colour, { at: [-9 + inning * 6.8, middleFt + y, z], size: [4.4, 4.6, 6.6], glow: true });
    }
  });
  const turn: Triple = [Math.PI / 2, 0, 0];
  kit.add('plate', look.trim, { at: [0, 62, z], size: [17, 4, 17], turn });
  kit.add('plate', CHALK, { at: [0, 62, z], size: [13.6, 5, 13.6], turn, glow: true });
  kit.strut(INK, [0, 62, z + 2.6], [0, 67.4, z + 2.6], 1);
  kit.strut(INK, [0, 62, z + 2.6], [3.6, 60.4, z + 2.6], 1);
}

function buildCrate(kit: Kit): void {
  kit.add('box', PAINTS[0], { at: [0, 3.7, 0], size: 7.2 });
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) {
      kit.add('box', TIMBER, { at: [side * 3.4, 3.8, end * 3.4], size: [1.1, 7.6, 1.1] });
      kit.add('box', TIMBER, { at: [0, 3.8 + end * 3.3, side * 3.4], size: [7, 1, 1] });
      kit.add('box', TIMBER, { at: [side * 3.4, 3.8 + end * 3.3, 0], size: [1, 1, 7] });
    }
  }
  kit.add('box', TIMBER, { at: [0, 3.8, 0], size: [9, 0.9, 7.6], turn: [0, 0, Math.PI / 4] });
}

function buildTree(kit: Kit): void {
  kit.add('taper', '#6b4438', { at: [0, 7, 0], size: [4.6, 14, 4.6] });
  kit.add('bush', LEAVES[1], { at: [0, 21, 0], size: [21, 20, 21] });
  kit.add('rock', LEAVES[0], { at: [-7, 15, 3], size: 13, turn: [1, 0, 0] });
  kit.add('rock', LEAVES[2], { at: [7, 16.5, 3], size: 12, turn: [0, 1, 0] });
  for (const angle of steps(0, 6, 1.2))
    kit.add('gem', PAINTS[0], { at: [Math.sin(angle) * 8.6, 26.4 - angle / 3, Math.cos(angle) * 8.6], size: 2.6 });
}

function buildCactus(kit: Kit): void {
  const limb = (x: number, fromFt: number, toFt: number, width: number): void => {
    kit.add('drum', LEAVES[1], { at: [x, (fromFt + toFt) / 2, 0], size: [width, toFt - fromFt, width] });
    kit.add('bead', LEAVES[2], { at: [x, toFt, 0], size: width });
  };
  limb(0, 0, 18, 4.6);
  for (const side of [-1, 1]) {
    kit.add('box', LEAVES[0], { at: [side * 3, 8.4 + side * 1.6, 0], size: [5, 2.6, 2.6] });
    limb(side * 5.2, 7.1 + side * 1.6, 14 + side * 1.6, 3.1);
  }
  kit.add('gem', PAINTS[0], { at: [0, 20.8, 0], size: 2.6 });
  kit.add('rock', '#d9a066', { at: [1, 0.2, 1], size: [9, 2.6, 8] });
}

function buildRock(kit: Kit): void {
  kit.add('rock', '#aaa3b4', { at: [-1, 4, -1], size: [17, 15, 15], turn: [0.3, 0.5, 0] });
  kit.add('rock', '#8d869f', { at: [6, 2, 3], size: 9, turn: [1, 0, 0.4] });
  kit.add('rock', '#c4bcc4', { at: [-5, 1, 6], size: 5.4, turn: [0, 1, 1] });
}

function buildTent(kit: Kit): void {
  steps(-8, 9, 4).forEach((z, stripe) => {
    kit.add('roof', stripe % 2 ? CHALK : PAINTS[0], { at: [0, 4.6, z], size: [19, 16, 4] });
  });
  kit.add('roof', INK, { at: [0, 2.9, 10], size: [7.6, 10, 0.5] });
  for (const z of [-10.2, 10.2]) kit.add('post', TIMBER, { at: [0, 15, z], size: [0.8, 7, 0.8] });
  kit.add('cone', ACCENT, { at: [2.4, 17, 10.2], size: [2.8, 4.6, 0.5], turn: [0, 0, -Math.PI / 2] });
}

function buildLamp(kit: Kit, look: ParkLook): void {
  kit.add('taper', look.asphalt, { at: [0, 1.8, 0], size: [4.4, 3.6, 4.4] });
  kit.add('post', look.steel, { at: [0, 11, 0], size: [1.3, 22, 1.3] });
  kit.add('box', look.steel, { at: [0, 18, 0], size: [9, 0.8, 0.8] });
  for (const x of [-4.2, 0, 4.2]) {
    const y = x === 0 ? 23.6 : 20;
    kit.add('bead', look.light.lamps, { at: [x, y, 0], size: 4.2, glow: true });
    kit.add('cone', look.asphalt, { at: [x, y + 2.4, 0], size: [2.8, 1.6, 2.8] });
  }
}

function buildFlag(kit: Kit, look: ParkLook): void {
  kit.add('butte', look.steel, { at: [0, 0.8, 0], size: [5, 1.6, 5] });
  kit.add('post', CHALK, { at: [0, 16, 0], size: [1, 32, 1] });
  kit.add('rock', ACCENT, { at: [0, 32.6, 0], size: 2.2, glow: true });
  for (const fold of steps(0, 4, 1)) {
    const piece = { at: [2.2 + fold * 3.3, 26.6 - fold * 0.2, 0.7], turn: [0, fold % 2 ? 0.45 : -0.45, 0] } as const;
    kit.add('box', PAINTS[0], { ...piece, size: [3.8, 9, 0.5] });
    kit.add('box', CHALK, { ...piece, size: [3.8, 2.2, 0.9] });
  }
}

/** It is moored, so that the spot where it stands can be seen and picked. */
function buildBalloon(kit: Kit): void {
  const middleFt = 46;
  kit.add('ball', PAINTS[0], { at: [0, middleFt, 0], size: [27, 29, 27] });
  for (const turn of [0, Math.PI / 2])
    kit.add('ball', CHALK, { at: [0, middleFt, 0], size: [11, 29.6, 28.6], turn: [0, turn, 0] });
  kit.add('taper', PAINTS[1], { at: [0, middleFt - 14, 0], size: [17, 9, 17], turn: [Math.PI, 0, 0] });
  for (const x of [-1, 1]) kit.strut(TIMBER, [x * 4, middleFt - 18, 0], [x * 2, middleFt - 24, 0], 0.6);
  kit.add('box', TIMBER, { at: [0, middleFt - 25, 0], size: [5.6, 4, 5.6] });
  kit.strut(CHALK, [0, 0, 0], [0, middleFt - 26, 0], 0.5);
  kit.add('taper', TIMBER, { at: [0, 1.2, 0], size: [4, 2.4, 4] });
}

export const PROP_MODELS: Record<PropKind, SizedModel> = {
  scoreboard: { build: buildScoreboard, radiusFt: 34 },
  crate: { build: buildCrate, radiusFt: 5 },
  tree: { build: buildTree, radiusFt: 12 },
  cactus: { build: buildCactus, radiusFt: 7 },
  rock: { build: buildRock, radiusFt: 10 },
  tent: { build: buildTent, radiusFt: 13 },
  lamp: { build: buildLamp, radiusFt: 5 },
  flag: { build: buildFlag, radiusFt: 7 },
  balloon: { build: buildBalloon, radiusFt: 14 },
};
