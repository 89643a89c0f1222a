import { describe, expect, it } from 'vitest';
import type { Stick } from '@shared/game/input';
import { isLiningUp } from '@shared/game/relay';
import { NEWEST_RULES } from '@shared/game/rules';
import { type GameState, playerAt } from '@shared/game/state';
import { MAX_AIM_DEG } from '@shared/game/tuning';
import { ALL_BOTS, legOf, newRun, perfectlyHit, renderStateOf, playedUntil } from '../scene/staged-play.fixture';
import { Controller } from './controller';
import type { DeviceListener, Held } from './device';

const REST = { x: 0, y: 0 };

/** A player at a device, through a lens in which the viewport's coordinates are the field's. */
function playing(state: GameState, place: number | null) {
  const sent = { sticks: [] as Stick[], presses: [] as unknown[], pings: [] as unknown[] };
  const plan = { pinged: [], cursor: null };
  const calls = { wheel: null, sent: [] };
  let held: Held = { direction: REST, pointer: null };
  let listener: DeviceListener | null = null;
  let nowMs = 0;
  const controller = new Controller({
    device: {
      listen: (given) => {
        listener = given;
        return () => (listener = null);
      },
      read: () => held,
      release: () => (held = { direction: REST, pointer: null }),
    },
    lens: { fieldAt: (point) => point, bearingAt: (across) => across * 40 },
    nowMs: () => nowMs,
    sendStick: (stick) => sent.sticks.push(stick),
    sendPress: (...press) => sent.presses.push(press),
    sendPing: (place) => sent.pings.push(place),
    sendSpotPing: (spot) => plan.pinged.push(spot),
    showWheel: (wheel) => (calls.wheel = wheel),
    sendCall: (call) => calls.sent.push(call),
    showCursor: (target) => (plan.cursor = target),
  });
  const see = (next: GameState, frames = 1) => {
    for (let frame = 0; frame < frames; frame++, nowMs += 17) controller.follow(renderStateOf(next, place));
  };
  const hold = (change: Partial<Held>) => {
    held = { ...held, ...change };
    listener?.change();
  };
  controller.setActive(true);
  see(state);
  return {
    controller,
    sent,
    plan,
    calls,
    see,
    hold,
    point: (x: number, y: number, running = false) => hold({ pointer: { at: { x, y }, movedAtMs: ++nowMs, running } }),
    swing: (timeMs: number) => listener?.press('swing', timeMs),
    ping: () => {
      listener?.press('ping', 0);
      hold({ pinging: true });
    },
    call: () => {
      listener?.press('call', 0);
      hold({ calling: true });
    },
    nameSpot: (spot) => listener?.nameSpot(spot),
    nudge: (x: number, y: number) => [REST, { x, y }, REST].forEach((direction) => hold({ direction })),
    stick: () => sent.sticks.at(-1) ?? REST,
  };
}

function liningUp() {
  const state = playedUntil(perfectlyHit(), (now) => [1, 2, 3].some((place) => isLiningUp(now, place)));
  return { state, place: legOf(state).hitter, ring: legOf(state).to };
}

describe('the crew’s stick', () => {
  it('is sent only when it changes', () => {
    const player = playing(newRun(), 1);
    player.hold({ direction: { x: 1, y: 1 } });
    player.see(newRun(), 30);
    expect(player.sent.sticks).toEqual([REST, { x: 1, y: 1 }]);
  });

  it('runs to the pointer only while its button is held, and stops there', () => {
    const player = playing(newRun(), 1);
    const { x, y } = playerAt(newRun(), 1);
    player.point(x - 90, y);
    expect(player.stick()).toEqual(REST);
    player.point(x - 90, y, true);
    expect(player.stick().x).toBeCloseTo(-1);
    player.point(x - 1, y, true);
    expect(player.stick()).toEqual(REST);
  });

  it('does not aim a relay with the keys that ran into the ring', () => {
    const { state, place } = liningUp();
    const player = playing(perfectlyHit(), place);
    player.hold({ direction: { x: -1, y: -1 } });
    player.see(state);
    player.hold({ direction: { x: 0, y: -1 } });
    expect(player.stick()).toEqual(REST);
    player.hold({ direction: { x: 1, y: 0 } });
    expect(player.stick()).toEqual({ x: 1, y: 0 });
  });

  it('does not aim a relay with the wobble of a thumb that ran into the ring', () => {
    const { state, place } = liningUp();
    const player = playing(perfectlyHit(), place);
    player.hold({ direction: { x: -0.05, y: 0.9 } });
    player.see(state);
    player.hold({ direction: { x: 0.1, y: 1 } });
    expect(player.stick()).toEqual(REST);
  });

  it('aims a relay at a pointer that has moved lately', () => {
    const { state, place, ring } = liningUp();
    const player = playing(state, place);
    player.point(ring.x + 100, ring.y);
    expect(player.stick().x).toBeCloseTo(1);
    player.see(state, 120);
    expect(player.stick()).toEqual(REST);
  });

  it('is released when the player comes up to bat', () => {
    const player = playing(newRun(), 1);
    player.hold({ direction: { x: 1, y: 0 } });
    player.see(
      playedUntil(newRun(), ({ pitch }) => pitch.batter === 1, ALL_BOTS),
      10,
    );
    expect(player.stick()).toEqual(REST);
  });
});

describe('the batter’s aim', () => {
  it('follows the pointer up to its limit', () => {
    const player = playing(newRun(), 0);
    player.point(0.25, 0);
    expect(player.stick().x * MAX_AIM_DEG).toBeCloseTo(10);
    player.point(-1, 0);
    expect(player.stick()).toEqual({ x: -1, y: 0 });
  });

  it('is eased by the keys, and stays when they are let go or a card opens', () => {
    const player = playing(newRun(), 0);
    player.hold({ direction: { x: 1, y: 0 } });
    player.see(newRun(), 20);
    player.hold({ direction: REST });
    const aim = player.stick();
    expect(aim.x).toBeGreaterThan(0.2);
    expect(aim.x).toBeLessThan(0.6);
    player.controller.setActive(false);
    player.see(newRun(), 20);
    expect(player.stick()).toEqual(aim);
  });
});

describe('a press', () => {
  it('carries its own time, and is ignored behind a card', () => {
    const player = playing(newRun(), 1);
    player.hold({ direction: { x: 0, y: 1 } });
    player.swing(123);
    player.controller.setActive(false);
    player.swing(456);
    expect(player.sent.presses).toEqual([['swing', 123]]);
    expect(player.stick()).toEqual(REST);
  });

  it('is never sent for a watcher', () => {
    const watcher = playing(newRun(), null);
    watcher.swing(1);
    expect(watcher.sent).toEqual({ sticks: [], presses: [], pings: [] });
  });

  it('is left to the menus in the draft', () => {
    const player = playing({ ...newRun(), phase: 'draft' }, 1);
    player.hold({ direction: { x: 1, y: 0 } });
    player.swing(1);
    expect(player.stick()).toEqual(REST);
    player.see({ ...newRun(), phase: 'set' });
    player.swing(2);
    expect(player.sent.presses).toEqual([['swing', 2]]);
  });
});

describe('a ping', () => {
  it('goes round the crew and then to nobody', () => {
    const state = newRun();
    const player = playing(state, 0);
    for (const ping of [null, 1, 2, 3]) {
      player.see({ ...state, pitch: { ...state.pitch, ping } });
      player.ping();
    }
    expect(player.sent.pings).toEqual([1, 2, 3, null]);
  });

  it('is the batter’s alone', () => {
    const player = playing(newRun(), 1);
    player.ping();
    expect(player.sent).toMatchObject({ pings: [], presses: [] });
  });
});

describe('a ping, where there are spots', () => {
  /** Three in a row, the middle one under place 1. */
  function withSpots(pings = []) {
    const state = newRun(NEWEST_RULES);
    const { x, y } = playerAt(state, 1);
    const spots = [-90, 0, 90].map((dx) => ({ kind: 'grill', x: x + dx, y, lit: true, featured: false }));
    return { ...state, routes: { ...state.routes, spots, pings } };
  }

  it('by a tap is of the nearest spot, and for the batter still names who goes last', () => {
    const [crew, batter] = [playing(withSpots(), 1), playing(withSpots(), 0)];
    for (const player of [crew, batter]) {
      player.ping();
      player.hold({ pinging: false });
    }
    expect([crew.plan.pinged, crew.sent.pings]).toEqual([[1], []]);
    expect([batter.plan.pinged, batter.sent.pings]).toEqual([[], [1]]);
  });

  it.each([0, 1])('by a hold moves a cursor, and not the player in place %i', (place) => {
    const player = playing(withSpots(), place);
    player.ping();
    player.nudge(1, 0);
    expect(player.plan).toEqual({ pinged: [], cursor: 2 });
    player.hold({ pinging: false });
    expect(player.plan).toEqual({ pinged: [2], cursor: null });
    expect(player.sent.sticks).toEqual([REST]);
  });

  it('clears the plan from below the spots', () => {
    const player = playing(withSpots([0]), 1);
    player.ping();
    player.nudge(0, -1);
    player.hold({ pinging: false });
    expect(player.plan.pinged).toEqual([null]);
  });

  it('is dropped when a card opens over the hold', () => {
    const player = playing(withSpots(), 1);
    player.ping();
    player.controller.setActive(false);
    expect(player.plan).toEqual({ pinged: [], cursor: null });
  });

  it('by number ignores one that no spot has, a watcher’s, and any under Classic rules', () => {
    const players = [playing(withSpots(), 1), playing(withSpots(), null), playing(newRun(), 1)];
    for (const player of players) [2, 3, null].forEach(player.nameSpot);
    expect(players.map(({ plan }) => plan.pinged)).toEqual([[2, null], [], []]);
  });
});

it('a quick call is chosen while its button is held, and made when it is let go', () => {
  const { calls, call, hold, see } = playing(newRun(), 1);
  call();
  hold({ direction: { x: 0, y: 1 } });
  expect(calls).toEqual({ wheel: 'goDeep', sent: [] });
  hold({ direction: REST, calling: false });
  see(newRun());
  expect(calls).toEqual({ wheel: null, sent: ['goDeep'] });
});
