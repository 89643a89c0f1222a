import { PerspectiveCamera } from 'three';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { NEWEST_RULES } from '@shared/game/rules';
import { RunScene } from '../run/run-scene';
import { FIELD_OF_VIEW_DEG, type Rect } from '../shots';
import { withDetail } from '../solids';
import { Sparks } from '../sparks';
import { ALL_BOTS, newRun, playedUntil, renderStateOf } from '../staged-play.fixture';
import { labelsInView } from './label';
import { layOutLabels } from './layout';

const VIEWPORT = { width: 1280, height: 720 };
const HUD = [
  { x: 10, y: 10, width: 300, height: 480 },
  { x: 350, y: 10, width: 580, height: 70 },
  { x: 1000, y: 10, width: 270, height: 150 },
  { x: 420, y: 630, width: 440, height: 80 },
];
const FRAMES_APART = 30;

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const wish = (id: number, x: number, y: number) =>
  ({ id, anchor: { x, y }, width: 100, height: 20, hang: 'below' }) as const;

beforeAll(() => {
  vi.stubGlobal('document', {
    createElement: () => ({ getContext: () => null }),
    fonts: { load: () => Promise.resolve() },
  });
});
afterAll(() => vi.unstubAllGlobals());

describe('labels', () => {
  it('keep their places in order of precedence, step aside when they can, and are left out when they cannot', () => {
    const wishes = [wish(1, 600, 300), wish(2, 600, 300), wish(3, 150, 200), wish(4, 1275, 400)];
    expect(layOutLabels(wishes, HUD, VIEWPORT)).toMatchObject([
      { id: 1, x: 550, y: 300 },
      { id: 2, x: 550, y: 323 },
      { id: 4, x: 1180, y: 400 },
    ]);
  });

  it('step off a soft obstacle, and cover it sooner than go unseen', () => {
    const soft = { x: 580, y: 305, width: 40, height: 40, soft: true };
    expect(overlap(layOutLabels([wish(1, 600, 300)], [soft], VIEWPORT)[0], soft)).toBe(false);
    expect(layOutLabels([wish(1, 600, 300)], [{ x: 0, y: 0, ...VIEWPORT, soft: true }], VIEWPORT)).toMatchObject([
      { x: 550, y: 300 },
    ]);
  });

  it('stay where they stepped to until their own place is free', () => {
    const pair = [wish(1, 600, 300), wish(2, 600, 300)];
    const before = layOutLabels(pair, [], VIEWPORT);
    expect(layOutLabels([wish(1, 600, 285), pair[1]], [], VIEWPORT, before)[1].y).toBe(323);
    expect(layOutLabels([pair[1]], [], VIEWPORT, before)[0].y).toBe(300);
  });

  it('never cover each other or the HUD in a whole run', () => {
    let state = newRun({ ...NEWEST_RULES, park: 'mesa' });
    const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, VIEWPORT.width / VIEWPORT.height, 4, 6000);
    const scene = withDetail('coarse', () => new RunScene(renderStateOf(state, 1), camera, new Sparks()));
    const counts = { wished: 0, shown: 0, moved: 0, covered: 0 };
    while (!state.result) {
      const { frame } = state;
      if (state.phase !== 'draft') {
        scene.update(renderStateOf(state, 1), frame, 0.25, { calm: false, outfits: [], cinematic: false });
        const wishes = labelsInView(scene.root, camera, VIEWPORT);
        const labels = layOutLabels(wishes, HUD, VIEWPORT);
        counts.wished += wishes.length;
        counts.shown += labels.length;
        counts.moved += labels.filter(({ nudge }) => nudge > 0).length;
        counts.covered += labels.filter((a) => [...labels, ...HUD].some((b) => a !== b && overlap(a, b))).length;
      }
      state = playedUntil(state, (now) => now.frame >= frame + FRAMES_APART || now.result !== null, ALL_BOTS);
    }
    expect(counts.covered).toBe(0);
    expect(counts.moved).toBeGreaterThan(20);
    expect(counts.shown / counts.wished).toBeGreaterThan(0.85);
  });
});
