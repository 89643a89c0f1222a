import { type BridgeEvent, REQUESTS } from '@shared/bridge/contract';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import type { AppState, MemberView, RenderState, RunView, TableView } from '@shared/bridge/view';
import { fail, ok } from '@shared/core/result';
import type { GameState } from '@shared/game/state';
import { createRun } from '@shared/game/innings';
import type { Terms } from '@shared/game/terms';
import { message } from '@shared/text/message';
import type { App } from '../../../src-main/app/app';

// An `App` with no game behind it, for testing the shells alone.

const TERMS: Terms = {
  perks: [],
  drill: null,
  park: 'sandlot',
  difficulty: 'rookie',
  innings: 1,
  seed: 7,
  batters: ['rook', 'tank', 'zip', 'rook'],
};

export const OFFLINE = {
  version: '1.2.3',
  dev: false,
  backend: 'local',
  steamProblem: null,
  status: 'offline',
  solo: false,
  me: 'sam',
  player: { name: 'Sam', batter: 'rook', batters: ['rook'], difficulties: { sandlot: ['rookie'] } },
  table: null,
  notice: null,
  watchCode: null,
  canRejoin: false,
  nearby: [],
  couch: [],
  chat: { lines: [], muted: [] },
  boards: { today: '2030-01-01', shown: null, lastRun: null },
  joinRequest: null,
  log: [],
  dropped: 0,
  desyncs: 0,
} as AppState;

export function member(id: string, changes: Partial<MemberView> = {}): MemberView {
  return {
    id,
    name: id.toUpperCase(),
    batter: 'rook',
    pingMs: null,
    linkLost: false,
    loading: false,
    crowns: 0,
    ...changes,
  };
}

export function hosting(changes: Partial<TableView> = {}): AppState {
  const table = { name: 'Sam’s game', code: '127.0.0.1:7777', host: 'sam', seats: [member('sam')], watchers: [] };
  const rest = { settings: DEFAULT_SETTINGS, series: { run: 0, champion: null }, claim: null, run: null };
  return { ...OFFLINE, status: 'hosting', table: { ...table, ...rest, ...changes } };
}

export function inRun(id: number): AppState {
  const places = [{ id: 'sam', name: 'SAM', here: true }, { id: 'kit', name: 'KIT', here: false }, null, null];
  const run: RunView = {
    id,
    terms: TERMS,
    places,
    lateJoiners: [],
    started: true,
    load: 'active',
    waitingOn: null,
    over: false,
    mvp: null,
  };
  return hosting({ run });
}

export function renderState(runId: number, changes: Partial<GameState> = {}): RenderState {
  const confirmed = { ...createRun(TERMS), ...changes };
  return {
    runId,
    place: 0,
    confirmed,
    predicted: confirmed,
    moment: confirmed.frame,
    framesPerSecond: 60,
    check: null,
  };
}

export function scriptedApp() {
  const listeners = new Set<(event: BridgeEvent) => void>();
  const script = {
    state: OFFLINE,
    /** Every well-formed request, in order. */
    requests: [] as [name: string, payload: unknown][],
    lobbies: [] as string[],
    dropped: 0,
    listeners,
    /** Answers the requests named here, in place of a plain success. */
    answers: {} as Record<string, () => unknown>,
    show(state: AppState) {
      script.state = state;
      for (const listener of listeners) listener({ type: 'state', state });
    },
    draw(drawn: RenderState) {
      for (const listener of listeners) listener({ type: 'renderState', renderState: drawn });
    },
  };
  async function handle(name, payload) {
    if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name) || !REQUESTS[name].safeParse(payload).success) {
      script.dropped++;
      return fail(message('error.badRequest', { detail: 'scripted' }));
    }
    script.requests.push([name, payload]);
    return (await script.answers[name]?.()) ?? ok(name === 'getState' ? script.state : undefined);
  }
  const app = {
    handle,
    request: handle,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    attachPage: () => () => undefined,
    connectLobby: (text) => void script.lobbies.push(text),
    close: async () => script.show(OFFLINE),
  } as App;
  return Object.assign(script, { app });
}
