import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { isReactive, nextTick, ref, watch } from 'vue';
import type { Bridge, BridgeEvent } from '@shared/bridge/contract';
import type { AppState, LogLine, TableView } from '@shared/bridge/view';
import { ok } from '@shared/core/result';
import { PERK_IDS, type PerkId } from '@shared/game/content/perks';
import { createRun } from '@shared/game/innings';
import { type GameState, playerAt } from '@shared/game/state';
import { step } from '@shared/game/step';
import { message } from '@shared/text/message';
import { useAppStore } from './app';
import { useRunDigestStore } from './run-digest';
import { useScreenStore } from './screen';
import { useSoloStore } from './solo';
import { useToastStore } from './toasts';

const picksOn = (park) => ({ mode: 'solo', solo: { park, difficulty: 'pro', file: null }, table: {} });
const player = { picks: picksOn('harbor') };
const OFFLINE = { player, status: 'offline', solo: false, table: null, notice: null, joinRequest: null, log: [] };
const LOBBY = { status: 'joined', table: { run: null } as TableView } as const;
const RUN = { status: 'joined', table: { run: { id: 1 } } as TableView } as const;

/** A freshly loaded page, whose app says whatever the test tells it to. */
async function loadPage(first: Partial<AppState> = {}) {
  setActivePinia(createPinia());
  const stores = {
    screens: useScreenStore(),
    solo: useSoloStore(),
    runs: useRunDigestStore(),
    toasts: useToastStore(),
  };
  let emit: (event: BridgeEvent) => void;
  await useAppStore().attach({
    request: () => Promise.resolve(ok({ ...OFFLINE, ...first })),
    subscribe: (listener) => {
      emit = listener;
      return () => undefined;
    },
  } as Bridge);
  const become = (state: Partial<AppState>) => emit({ type: 'state', state: { ...OFFLINE, ...state } as AppState });
  const draw = (predicted: GameState, confirmed = predicted) =>
    emit({
      type: 'renderState',
      renderState: { runId: 1, place: 0, confirmed, predicted, moment: 0, framesPerSecond: 60, check: null },
    });
  return { ...stores, become, draw };
}

function newRun(perks: PerkId[] = []) {
  const map = { park: 'sandlot', difficulty: 'rookie', innings: 1 } as const;
  return createRun({ ...map, seed: 1, batters: Array(4).fill('rook'), perks, drill: null });
}

beforeEach(() => {
  const kept = new Map<string, string>();
  vi.stubGlobal('sessionStorage', { getItem: (key: string) => kept.get(key) ?? null, setItem: kept.set.bind(kept) });
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('a render state does not turn reactive, even if it is put in a ref', async () => {
  const { draw } = await loadPage(RUN);
  const held = ref([]);
  useAppStore().onRenderState((renderState) =>
    held.value.push(renderState, renderState.confirmed, renderState.predicted),
  );
  draw(newRun(), newRun());
  expect(held.value.map(isReactive)).toEqual([false, false, false]);
});

describe('the screen', () => {
  it('stays in the lobby when a session ends with no notice, and goes to the title with one', async () => {
    const { screens, become } = await loadPage(LOBBY);
    become({});
    expect(screens.screen).toBe('lobby');
    become({ notice: message('notice.hostLeft') });
    become({});
    expect(screens.screen).toBe('title');
  });

  it('opens the solo map on the saved one, and keeps the player’s pick until that moves', async () => {
    const { solo, become } = await loadPage();
    await nextTick();
    expect(solo.map).toMatchObject(player.picks.solo);
    solo.map.park = 'sandlot';
    become({ player: structuredClone(player) as AppState['player'] });
    expect(solo.map.park).toBe('sandlot');
    become({ player: { picks: picksOn('mesa') } as AppState['player'] });
    await nextTick();
    expect(solo.map).toMatchObject({ park: 'mesa' });
  });

  it('never shows the lobby on the way into or out of a solo run', async () => {
    const { screens, become } = await loadPage();
    const shown: string[] = [];
    watch(
      () => screens.screen,
      (screen) => shown.push(screen),
      { flush: 'sync' },
    );
    for (const state of [{ ...LOBBY, solo: true }, { ...RUN, solo: true }, {}]) become(state);
    expect(shown).toEqual(['run', 'title']);
  });
});

describe('toasts', () => {
  const line = (serial: number, announce = true): LogLine => ({ serial, announce, message: message('log.linkBack') });

  it('show each announcement once, for a while, and not again after a reload', async () => {
    const log = [line(1), line(2, false)];
    const { toasts, become } = await loadPage({ ...RUN, log });
    become({ ...RUN, log: [...log, line(3)] });
    await nextTick();
    expect(toasts.toasts.map(({ serial }) => serial)).toEqual([1, 3]);
    vi.runAllTimers();
    expect(toasts.toasts).toEqual([]);

    const reloaded = await loadPage({ ...RUN, log: [...log, line(3), line(4)] });
    await nextTick();
    expect(reloaded.toasts.toasts.map(({ serial }) => serial)).toEqual([4]);
  });

  it('tell of tickets paid for a run that was left, even in the lobby and beside a failure', async () => {
    const paid = { ...line(2), message: message('log.gaveUp', { tickets: 6 }) };
    for (const state of [LOBBY, { notice: message('notice.lostHost') }]) {
      sessionStorage.setItem('last-log-serial', '0');
      const { toasts } = await loadPage({ ...state, log: [line(1), paid] });
      await nextTick();
      expect(toasts.toasts).toEqual([paid]);
    }
  });

  it('do not repeat in a run what the lobby’s log has shown', async () => {
    const { toasts, become } = await loadPage({ ...LOBBY, log: [line(1)] });
    await nextTick();
    become({ ...RUN, log: [line(1)] });
    await nextTick();
    expect(toasts.toasts).toEqual([]);
  });
});

describe('the run digest', () => {
  it('stays the same object while play goes on', async () => {
    const { runs, draw } = await loadPage(RUN);
    const state = newRun();
    draw(state);
    const first = runs.digest;
    for (let frame = 0; frame < 600; frame++) {
      step(state, [0, null, null, null]);
      draw(state);
    }
    expect(first).toMatchObject({ benched: false, pause: null, results: null });
    expect(runs.digest).toBe(first);
  });

  it('counts the draft down in seconds, with no timer for a player who has that assist', async () => {
    const { runs, draw } = await loadPage(RUN);
    const state = newRun(PERK_IDS);
    for (let frame = 0; frame < 90; frame++) step(state, [0, null, null, null]);
    draw(state);
    expect(runs.digest?.draft).toMatchObject({ pitcher: 'coach', secondsLeft: 19 });
    playerAt(state, 0).assists = { wideWindows: false, autoRun: false, noDraftTimer: true };
    draw(state);
    expect(runs.digest?.draft?.secondsLeft).toBeNull();
  });

  it('counts down to a hurried draft’s end, for a player with no timer too', async () => {
    const { runs, draw } = await loadPage({ ...RUN, table: { run: { id: 1, hurryAtFrame: 690 } } as TableView });
    const state = newRun(PERK_IDS);
    for (let frame = 0; frame < 90; frame++) step(state, [0, null, null, null]);
    for (const noDraftTimer of [false, true]) {
      playerAt(state, 0).assists = { wideWindows: false, autoRun: false, noDraftTimer };
      draw(state);
      expect(runs.digest?.draft).toMatchObject({ secondsLeft: 10, hurried: true, choosing: [0, 2, 3] });
    }
  });

  it('leaves a player their hand while the first frame is awaited, though bots are predicted', async () => {
    const { runs, draw } = await loadPage(RUN);
    const predicted = newRun(PERK_IDS);
    for (let frame = 0; frame < 10; frame++) step(predicted, [null, null, null, null]);
    draw(predicted, newRun(PERK_IDS));
    expect(runs.digest?.benched).toBe(false);
    draw(predicted);
    expect(runs.digest?.benched).toBe(true);
  });

  it('gives results only once they are confirmed, and forgets them with the session', async () => {
    const { runs, become, draw } = await loadPage(RUN);
    const over = { ...newRun(), result: 'won' } as const;
    draw(over, newRun());
    expect(runs.digest?.results).toBeNull();
    draw(over);
    expect(runs.digest?.results?.won).toBe(true);
    become({});
    become(RUN);
    expect(runs.digest).toBeNull();
  });
});
