import { describe, expect, it } from 'vitest';
import { forcedTier, FrameWatch, Quality } from './quality';

describe('the quality tier', () => {
  it('is forced only by a value that names one', () => {
    expect(['?quality=low', '?a=1&quality=high', '?quality=ultra', ''].map(forcedTier)).toEqual([
      'low',
      'high',
      null,
      null,
    ]);
  });

  it('steps down one tier at a time on auto, and never against a setting or the query string', () => {
    const slowed = (quality: Quality) => {
      const tiers = new Set([quality.tier]);
      for (let frame = 0; frame < 300; frame++) {
        quality.observe(50, true);
        tiers.add(quality.tier);
      }
      return [...tiers];
    };
    expect(slowed(new Quality(null, false))).toEqual(['high', 'medium', 'low']);
    expect(slowed(new Quality(null, true))).toEqual(['low']);
    expect(slowed(Object.assign(new Quality(null, true), { setting: 'high' }))).toEqual(['high']);
    expect(slowed(Object.assign(new Quality('medium', false), { setting: 'low' }))).toEqual(['medium']);
  });

  it('in software draws play at half size, and at a third once that proves slow', () => {
    const scaleAfter = (software: boolean, frameMs: number, inPlay: boolean) => {
      const quality = new Quality('low', software);
      for (let frame = 0; frame < 300; frame++) quality.observe(frameMs, inPlay);
      return quality.renderScale(true);
    };
    expect(scaleAfter(true, 16.7, true)).toBe(1 / 2);
    expect(scaleAfter(true, 33.4, true)).toBe(1 / 3);
    // The menus are drawn slowly on purpose.
    expect(scaleAfter(true, 80, false)).toBe(1 / 2);
    expect(scaleAfter(false, 80, true)).toBe(0.62);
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
