import { describe, expect, it } from 'vitest';
import { seededRandom } from '@shared/core/random';
import { MS_PER_FRAME } from '@shared/game/tuning';
import { MAX_EXTRAPOLATION_FRAMES, MomentClock } from './moment-clock';

const reading = (moment: number, framesPerSecond = 60, runId = 1) => ({ runId, moment, framesPerSecond });

describe('the moment clock', () => {
  it('tells the moment of an event that fell between two render states', () => {
    const clock = new MomentClock();
    clock.sync(reading(100), 5000);
    expect(clock.momentAt(5025)).toBeCloseTo(101.5);
    expect(clock.momentAt(4950)).toBeCloseTo(97);
  });

  it('stops a few frames after the last render state', () => {
    const clock = new MomentClock();
    clock.sync(reading(100), 0);
    expect(clock.draw(10_000)).toBe(100 + MAX_EXTRAPOLATION_FRAMES);
  });

  it('never runs backwards, and stays within a frame of the truth, when render states come up to 30 ms late', () => {
    const [clock, random] = [new MomentClock(), seededRandom(5)];
    let [drawn, arrivalMs] = [-Infinity, 0];
    for (let frame = 0; frame < 600; frame++) {
      arrivalMs = Math.max(arrivalMs, frame * MS_PER_FRAME + random() * 30);
      clock.sync(reading(frame), arrivalMs);
      const next = clock.draw(arrivalMs);
      expect(next).toBeGreaterThanOrEqual(drawn);
      if (frame > 30) expect(Math.abs(next - arrivalMs / MS_PER_FRAME)).toBeLessThan(1);
      drawn = next;
    }
  });

  it('is not set back by render states that queued behind a stall', () => {
    const clock = new MomentClock();
    clock.sync(reading(0), 0);
    for (let frame = 1; frame <= 18; frame++) clock.sync(reading(frame), 300);
    expect(clock.momentAt(300)).toBeGreaterThan(17);
  });

  it('stands still through a pause, and carries on from there', () => {
    const clock = new MomentClock();
    clock.sync(reading(100), 0);
    clock.sync(reading(101, 0), 17);
    expect(clock.draw(9000)).toBe(101);
    clock.sync(reading(101), 9000);
    expect(clock.draw(9050)).toBeCloseTo(104);
  });

  it('goes back for a new run and for a loaded snapshot', () => {
    const clock = new MomentClock();
    clock.sync(reading(900), 0);
    clock.draw(0);
    clock.sync(reading(700), 10);
    expect(clock.draw(10)).toBe(700);
    clock.sync(reading(690, 60, 2), 20);
    expect(clock.draw(20)).toBe(690);
  });
});
