import { describe, expect, it } from 'vitest';
import { forcedTier, FrameWatch } from './quality';

describe('the quality tier', () => {
  it('is forced only by a value that names one', () => {
    expect(['?quality=low', '?a=1&quality=high', '?quality=ultra', ''].map(forcedTier)).toEqual([
      'low',
      'high',
      null,
      null,
    ]);
  });

  it('drops for steady slowness, but not for stalls or for a steady 30 frames a second', () => {
    const drops = (frameMs: (frame: number) => number) => {
      const watch = new FrameWatch();
      return Array.from({ length: 300 }, (_, frame) => watch.isTooSlow(frameMs(frame))).includes(true);
    };
    expect(drops(() => 50)).toBe(true);
    expect(drops((frame) => (frame % 20 === 0 ? 900 : 16))).toBe(false);
    expect(drops(() => 33.4)).toBe(false);
  });
});
