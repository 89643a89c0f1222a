import { PerspectiveCamera, SkinnedMesh, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import { Sparks } from '../sparks';
import { Dugout } from './dugout';

const STANDS = [0, 1, 2, 3].map((seat) => ({ x: 0.02 + seat * 0.16, y: 0.4, width: 0.16, height: 0.36 }));
const MIDDLES = [0.1, 0.26, 0.42, 0.58];

function openDugout(calm = false) {
  const [camera, sparks] = [new PerspectiveCamera(42, 1.6, 4, 6000), new Sparks()];
  const dugout = new Dugout(camera, sparks);
  /** Where each character's feet are across the viewport, after this long. */
  function show(ids: string, seconds: number) {
    const members = [...ids].map((id, seat) => ({ id, seat, batter: 'rook', outfit: PLAIN_OUTFIT }));
    for (let frame = 0; frame < seconds * 30; frame++)
      dugout.update({ me: 'B', members, stands: STANDS }, 1 / 30, calm);
    const figures = dugout.root.children.filter(
      (child) => child.getObjectByProperty('isSkinnedMesh', true) instanceof SkinnedMesh,
    );
    const across = figures.map((figure) => (figure.getWorldPosition(new Vector3()).project(camera).x + 1) / 2);
    return across.map((share) => Number(share.toFixed(2))).sort();
  }
  return { dugout, sparks, show };
}

describe('the dugout', () => {
  it('has those who were there in place, while the newcomer walks in from outside the viewport', () => {
    const { show } = openDugout();
    const [newcomer, first] = show('AB', 1 / 30);
    expect(newcomer).toBeLessThan(0);
    expect(first).toBe(MIDDLES[0]);
    expect(show('AB', 3)).toEqual(MIDDLES.slice(0, 2));
  });

  it('closes up when someone leaves, and lets them walk out', () => {
    const { show } = openDugout();
    expect(show('ABCD', 4)).toEqual(MIDDLES);
    expect(show('ABD', 0.2)).toHaveLength(4);
    expect(show('ABD', 4)).toEqual(MIDDLES.slice(0, 3));
  });

  it('has nobody walk when less motion is asked for', () => {
    expect(openDugout(true).show('AB', 1 / 30)).toEqual(MIDDLES.slice(0, 2));
  });

  it('makes a neighbour see stars at a swing, and nobody at a swing alone', () => {
    const starsAmong = (ids: string) => {
      const { dugout, sparks, show } = openDugout();
      show(ids, 3);
      dugout.emote('B', 'swing');
      sparks.update(0.1);
      return sparks.mesh.visible;
    };
    expect([starsAmong('AB'), starsAmong('B')]).toEqual([true, false]);
  });
});
