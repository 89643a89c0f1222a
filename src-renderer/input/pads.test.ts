import { describe, expect, it } from 'vitest';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { inHand, padFamily } from './in-hand';
import { PadDevice } from './pad-device';
import { PAD } from './pad-layout';
import { directionOf, FIRST_STEAM_INDEX, type PadReading, Pads } from './pads';

const REST = { x: 0, y: 0 };

function pad(held: number[] = [], rest: Partial<PadReading> = {}): PadReading {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: held.includes(button) }));
  return { id: 'Xbox', index: 1, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0], buttons, ...rest };
}

function playing(buttons = DEFAULT_PREFERENCES.buttons) {
  const pads = new Pads();
  const device = new PadDevice(pads, () => buttons);
  const heard = { presses: [] as unknown[], passedOn: [] as number[], changes: 0 };
  pads.listen({ press: (button) => heard.passedOn.push(button) > 0 });
  device.listen({ press: (...press) => heard.presses.push(press), change: () => heard.changes++ });
  const poll = (reading: PadReading | null, nowMs = 0) => pads.poll([null, reading], nowMs);
  poll(pad());
  return { device, heard, poll };
}

describe('a pad’s direction', () => {
  it('rests inside the dead zone, and grows from its edge to a full stick', () => {
    const tilted = (x: number, y: number) => directionOf(pad([], { axes: [x, y] }));
    expect(tilted(0.15, -0.15)).toEqual(REST);
    expect(tilted(NaN, 0)).toEqual(REST);
    expect(tilted(0.25, 0).x).toBeLessThan(0.1);
    expect(tilted(0, -0.95)).toEqual({ x: 0, y: 1 });
    expect(tilted(1, 1).x).toBeCloseTo(Math.SQRT1_2);
  });

  it('is the d-pad’s while that is held', () => {
    expect(directionOf(pad([PAD.left, PAD.down], { axes: [1, 0] }))).toEqual({ x: -1, y: -1 });
  });

  it('is let go when the pad is unplugged', () => {
    const { device, heard, poll } = playing();
    poll(pad([PAD.right]));
    poll(pad([PAD.right]));
    expect(device.read().direction).toEqual({ x: 1, y: 0 });
    poll(null);
    expect(device.read().direction).toEqual(REST);
    expect(heard.changes).toBe(2);
  });

  it('stays released until the stick moves', () => {
    const { device, poll } = playing();
    poll(pad([], { axes: [1, 0] }));
    device.release();
    poll(pad([], { axes: [0.98, 0.05] }));
    expect(device.read().direction).toEqual(REST);
    poll(pad([], { axes: [0, -1] }));
    expect(device.read().direction).toEqual({ x: 0, y: 1 });
  });
});

describe('a pad’s press', () => {
  it('is told once, with the pad’s own time', () => {
    const { heard, poll } = playing();
    poll(pad([PAD.a], { timestamp: 30 }), 80);
    poll(pad([PAD.a], { timestamp: 82 }), 84);
    expect(heard.presses).toEqual([['swing', 30]]);
  });

  it('takes the time of the poll from a pad on another clock', () => {
    const { heard, poll } = playing();
    poll(pad([PAD.a], { timestamp: 1e12 }), 5000);
    poll(pad([PAD.x], { timestamp: 7 }), 5004);
    expect(heard.presses).toEqual([
      ['swing', 5000],
      ['dash', 5004],
    ]);
  });

  it('follows the bindings, and leaves other buttons to the menus', () => {
    const { heard, poll } = playing({ ...DEFAULT_PREFERENCES.buttons, swing: PAD.rb });
    poll(pad([PAD.a, PAD.rb, PAD.start]));
    expect(heard).toMatchObject({ presses: [['swing', 0]], passedOn: [PAD.a, PAD.start] });
  });

  it('only wakes a pad that has just been plugged in', () => {
    const { heard, poll } = playing();
    poll(null);
    poll(pad([PAD.a], { id: 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)' }));
    expect(heard.presses).toEqual([]);
    expect([inHand.value, padFamily.value]).toEqual(['pad', 'playstation']);
  });

  it('goes by number on a pad with no standard layout, whose stick steers and whose higher buttons do not', () => {
    const { device, heard, poll } = playing();
    poll(pad([PAD.a, PAD.left], { mapping: '' }));
    expect([heard.presses, padFamily.value, device.read().direction]).toEqual([[['swing', 0]], 'unmapped', REST]);
    poll(pad([], { mapping: '', axes: [1, 0] }));
    expect(device.read().direction.x).toBe(1);
  });
});

describe('beside a pad that lies idle', () => {
  it.each([
    ['a worn stick', pad([], { index: 0, axes: [-0.23, 0] })],
    ['a badly worn stick', pad([], { index: 0, axes: [-0.36, 0] })],
    ['pedals with a switch on', pad([3], { index: 0, axes: [-1, -1], mapping: '' })],
  ])('with %s, only the pad in hand steers', (_, idle) => {
    const pads = new Pads();
    inHand.value = 'keyboard';
    pads.poll([idle, pad()], 0);
    expect([pads.direction, inHand.value]).toEqual([REST, 'keyboard']);
    pads.poll([idle, pad([PAD.down])], 4);
    expect(pads.direction).toEqual({ x: 0, y: -1 });
    pads.poll([idle, pad([], { axes: [1, 0] })], 8);
    expect(pads.direction.x).toBe(1);
    pads.poll([idle, pad()], 12);
    expect(pads.direction).toEqual(REST);
  });

  it('the keys and the mouse play, once it has been put down', () => {
    const { device, poll } = playing();
    poll(pad([PAD.a], { axes: [-0.23, 0] }));
    inHand.value = 'mouse';
    poll(pad([], { axes: [-0.23, 0] }));
    expect([device.read().direction, inHand.value]).toEqual([REST, 'mouse']);
  });

  it.each([0, FIRST_STEAM_INDEX])('only the loss of the pad in hand is told, numbered from %i', (index) => {
    const pads = new Pads();
    let told = 0;
    pads.listen({ unplugged: () => told++ });
    pads.poll([pad([PAD.a], { index }), pad([], { index: 3 })], 0);
    pads.poll([pad([], { index }), pad([], { index: index + 1 })], 4);
    expect(told).toBe(0);
    pads.poll([pad([], { index: index + 1 })], 8);
    expect(told).toBe(1);
  });
});

describe('a pad that Steam Input sees too', () => {
  /** Each step is the time, and whether the browser and Steam then show A as held. */
  function pressesOf(...steps: [nowMs: number, web: number, steam: number][]) {
    const pads = new Pads();
    const timesMs: number[] = [];
    pads.listen({ press: (_button, timeMs) => timesMs.push(timeMs) > 0 });
    for (const [nowMs, web, steam] of [[0, 0, 0], ...steps]) {
      const reading = (held: number, index: number) => pad(held ? [PAD.a] : [], { index, timestamp: nowMs });
      pads.poll([reading(web, 0), reading(steam, FIRST_STEAM_INDEX)], nowMs);
    }
    return timesMs;
  }

  it('presses once, at the earlier time, whichever source is first and however late the other is', () => {
    expect(pressesOf([10, 1, 1])).toEqual([10]);
    expect(pressesOf([10, 0, 1], [14, 1, 1])).toEqual([10]);
    expect(pressesOf([10, 1, 0], [30, 0, 0], [45, 0, 1])).toEqual([10]);
    expect(pressesOf([10, 1, 0], [400, 1, 1])).toEqual([10]);
  });

  it('presses once when Steam’s news of a tap reaches a busy page long after the browser’s', () => {
    const pads = new Pads();
    const timesMs: number[] = [];
    pads.listen({ press: (_button, timeMs) => timesMs.push(timeMs) > 0 });
    const steam = (held: number[]) => pad(held, { index: FIRST_STEAM_INDEX, timestamp: 12 });
    pads.poll([pad(), steam([])], 0);
    pads.poll([pad([PAD.a], { timestamp: 10 }), steam([])], 10);
    pads.poll([pad(), steam([PAD.a])], 300);
    expect(timesMs).toEqual([10]);
  });

  it('is heard only from Steam, if the browser does not know its layout', () => {
    const pads = new Pads();
    const heard: number[] = [];
    pads.listen({ press: (button) => heard.push(button) > 0 });
    const poll = (web: number[], steam: number[]) =>
      pads.poll([pad(web, { mapping: '' }), pad(steam, { index: FIRST_STEAM_INDEX })], 0);
    for (const [web, steam] of [
      [[], []],
      [[2], [PAD.a]],
      [[], []],
      [[2], []],
      [[2], [PAD.a]],
    ])
      poll(web, steam);
    expect(heard).toEqual([PAD.a, PAD.a]);
  });

  it('loses neither half of a quick double tap', () => {
    expect(pressesOf([10, 1, 0], [15, 1, 1], [40, 0, 0], [70, 0, 1], [75, 1, 1])).toEqual([10, 70]);
    expect(pressesOf([10, 0, 1], [40, 0, 0], [70, 0, 1])).toEqual([10, 70]);
  });
});
