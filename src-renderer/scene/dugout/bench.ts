import type { BufferGeometry } from 'three';
import { CHALK, INK } from '../colours';
import { Kit } from '../kit';
import { seatStyle } from '../look/seats';

const WOOD = ['#b9783f', '#a2652f'] as const;
const BAT = '#eab873';
const PENNANTS = 18;
const POLE_FT = 10.5;

function addBench(kit: Kit, widthFt: number): void {
  kit.add('box', WOOD[0], { at: [0, 1.5, -3.4], size: [widthFt, 0.3, 1.7] });
  for (const y of [2.4, 3.2]) kit.add('box', WOOD[1], { at: [0, y, -4.3], size: [widthFt, 0.6, 0.2] });
  for (const share of [-0.48, -0.25, 0, 0.25, 0.48]) {
    kit.add('box', INK, { at: [share * widthFt, 0.7, -3.4], size: [0.3, 1.4, 1.4] });
    kit.add('box', INK, { at: [share * widthFt, 1.8, -4.5], size: [0.3, 3.6, 0.2] });
  }
}

function addKit(kit: Kit, widthFt: number): void {
  kit.add('drum', '#ff8a3d', { at: [0, 2.5, -3.4], size: [1.3, 1.7, 1.3] });
  kit.add('drum', CHALK, { at: [0, 3.45, -3.4], size: [1.4, 0.25, 1.4] });
  kit.add('box', CHALK, { at: [0, 2, -2.7], size: [0.25, 0.25, 0.3] });
  for (const lean of [-0.16, 0, 0.16]) {
    const x = -widthFt / 4 + lean * 3;
    kit.add('taper', BAT, { at: [x, 1.7, -2.3], size: [0.5, 3.5, 0.5], turn: [-0.2, 0, lean] });
  }
  kit.add('drum', '#5b6b8c', { at: [widthFt / 4, 0.6, -1.9], size: [1.3, 1.2, 1.3] });
  for (const [x, y, z] of [
    [-0.28, 1.25, 0.1],
    [0.28, 1.25, 0],
    [0, 1.55, -0.1],
    [1.1, 0.26, 1],
  ] as const)
    kit.add('bead', '#ffffff', { at: [widthFt / 4 + x, y, z - 1.9], size: 0.55 });
}

function addBunting(kit: Kit, widthFt: number): void {
  const hung = (share: number): [number, number, number] => [
    (share - 0.5) * widthFt,
    POLE_FT - 0.3 - Math.abs(Math.sin(share * 2 * Math.PI)) * 1.1,
    -4.5,
  ];
  for (const share of [0, 0.5, 1]) {
    const [x, , z] = hung(share);
    kit.add('post', CHALK, { at: [x, POLE_FT / 2, z], size: [0.22, POLE_FT, 0.22] });
    kit.add('bead', '#ffdc8a', { at: [x, POLE_FT + 0.2, z], size: 0.6, glow: true });
  }
  for (let index = 0; index < PENNANTS; index++) {
    const [x, y, z] = hung((index + 0.5) / PENNANTS);
    kit.strut(INK, hung(index / PENNANTS), hung((index + 1) / PENNANTS), 0.07);
    kit.add('cone', seatStyle(index % 4).colour, { at: [x, y - 0.6, z], size: [1, 1.2, 0.12], turn: [0, 0, Math.PI] });
  }
}

/** The team's bench, its kit and its bunting, behind a row of characters who stand along x. */
export function benchGeometry(widthFt: number): BufferGeometry {
  const kit = new Kit();
  for (const add of [addBench, addKit, addBunting]) add(kit, widthFt);
  return kit.geometry();
}
