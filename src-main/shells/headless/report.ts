import { wordsOf } from '@shared/bridge/chat';
import type { Friend, SteamStatus } from '@shared/bridge/friends';
import { type BackendId, DEFAULT_SETTINGS, SEATS, type Settings } from '@shared/bridge/settings';
import type {
  AppState,
  MemberView,
  NearbyGame,
  RenderState,
  PlayerId,
  RunView,
  Status,
  SteamUser,
  TableView,
  WaitingFor,
} from '@shared/bridge/view';
import type { WorkshopView } from '@shared/bridge/workshop';
import { isStopped } from '@shared/game/state';
import { say, t } from '@shared/text/say';
import { type BoardReport, reportBoards } from './board-report';

// What the headless player prints. Scripts rely on these names, so fields are only ever added: see docs/command-line.md.

export interface RunReport {
  order: (PlayerId | null)[];
  bots: boolean[];
  frame: number;
  check: RenderState['check'];
  score: number;
  paused: boolean;
  waitingOn: PlayerId | null;
  result: 'won' | 'lost' | null;
  replay: string | null;
  id: number;
  seed: number;
  started: boolean;
  pausedBy: PlayerId | null;
  mvp: PlayerId | null;
  inning: number | null;
  endless: boolean;
}

export interface Report extends BoardReport {
  backend: BackendId;
  status: Status;
  code: string | null;
  me: PlayerId;
  host: PlayerId | null;
  seats: (Pick<MemberView, 'id' | 'name' | 'batter'> | null)[];
  watchers: Pick<MemberView, 'id' | 'name'>[];
  park: string;
  notice: string | null;
  log: string[];
  run: RunReport | null;
  version: string;
  steamProblem: string | null;
  batter: MemberView['batter'];
  tableName: string | null;
  settings: Settings | null;
  series: TableView['series'] | null;
  crowns: Record<PlayerId, number>;
  pingsMs: Record<PlayerId, number | null>;
  loading: PlayerId[];
  linkLost: PlayerId[];
  claim: TableView['claim'];
  nearby: Omit<NearbyGame, 'id'>[];
  watchCode: string | null;
  canRejoin: boolean;
  canContinue: boolean;
  joinOffer: string | null;
  joinOfferFrom: SteamUser | null;
  steam: SteamStatus | null;
  waitingFor: WaitingFor | null;
  knocks: SteamUser[];
  friends: Friend[] | null;
  dropped: number;
  desyncs: number;
  couch: number;
  chat: { from: PlayerId; name: string; text: string }[];
  muted: PlayerId[];
}

function reportRun(run: RunView, renderState: RenderState | null, replay: string | null): RunReport {
  const order = run.places.map((place) => place?.id ?? null);
  const confirmed = renderState?.confirmed;
  return {
    order,
    bots: confirmed?.players.map(({ bot }) => bot) ?? order.map((id) => id === null),
    frame: confirmed?.frame ?? 0,
    check: renderState?.check ?? null,
    score: confirmed?.score ?? 0,
    paused: confirmed !== undefined && isStopped(confirmed),
    waitingOn: run.waitingOn,
    result: confirmed?.result ?? null,
    replay,
    id: run.id,
    seed: run.terms.seed,
    started: run.started,
    pausedBy: confirmed?.pause ? (order[confirmed.pause.by] ?? null) : null,
    mvp: run.mvp,
    inning: confirmed?.inning.number ?? null,
    endless: run.terms.endless !== undefined,
  };
}

/** Kept apart from `seats` and `watchers`, so that those are equal at every player and can be compared whole. */
function reportMembers(members: MemberView[]): Pick<Report, 'crowns' | 'pingsMs' | 'loading' | 'linkLost'> {
  return {
    crowns: Object.fromEntries(members.map(({ id, crowns }) => [id, crowns])),
    pingsMs: Object.fromEntries(members.map(({ id, pingMs }) => [id, pingMs])),
    loading: members.filter(({ loading }) => loading).map(({ id }) => id),
    linkLost: members.filter(({ linkLost }) => linkLost).map(({ id }) => id),
  };
}

function reportSeats(seats: MemberView[]): Report['seats'] {
  return Array.from({ length: SEATS }, (_, index) => {
    const seat = seats[index];
    return seat ? { id: seat.id, name: seat.name, batter: seat.batter } : null;
  });
}

function reportNearby({
  name,
  code,
  version,
  sameVersion,
  humans,
  freeSeats,
  inProgress,
}: NearbyGame): Report['nearby'][number] {
  return { name, code, version, sameVersion, humans, freeSeats, inProgress };
}

/** `renderStates` is oldest first. The newest that belongs to the state's run is the one used. */
export function makeReport(
  state: AppState,
  renderStates: readonly RenderState[],
  friends: Friend[] | null,
  workshop: WorkshopView | null,
): Report {
  const { table, joinRequest } = state;
  const { seats = [], watchers = [], run = null } = table ?? {};
  return {
    backend: state.backend,
    status: state.status,
    code: table?.code ?? null,
    me: state.me,
    host: table?.host ?? null,
    seats: reportSeats(seats),
    watchers: watchers.map(({ id, name }) => ({ id, name })),
    park: table?.handmade?.name ?? t(`park.${(table?.settings ?? DEFAULT_SETTINGS).park}`),
    notice: state.notice && say(state.notice),
    log: state.log.map(({ message }) => say(message)),
    run: run && reportRun(run, renderStates.findLast(({ runId }) => runId === run.id) ?? null, state.replayPath),
    version: state.version,
    steamProblem: state.steamProblem && say(state.steamProblem),
    batter: state.player.batter,
    tableName: table?.name ?? null,
    settings: table?.settings ?? null,
    series: table?.series ?? null,
    ...reportMembers([...seats, ...watchers]),
    claim: table?.claim ?? null,
    nearby: state.nearby.map(reportNearby),
    watchCode: state.watchCode,
    canRejoin: state.canRejoin,
    canContinue: state.savedRun !== null,
    joinOffer: joinRequest?.offered ? joinRequest.lobbyId : null,
    joinOfferFrom: joinRequest?.offered ? joinRequest.from : null,
    steam: state.steam,
    waitingFor: state.waitingFor,
    knocks: table?.knocks ?? [],
    friends,
    ...reportBoards(state.boards, workshop),
    dropped: state.dropped,
    desyncs: state.desyncs,
    couch: state.couch.length,
    chat: state.chat.lines.map((line) => ({ from: line.from, name: line.name, text: wordsOf(line) })),
    muted: state.chat.muted,
  };
}
