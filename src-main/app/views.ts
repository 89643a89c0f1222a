import type { MemberView, Picture, PlayerId, RunView, SavedRunView, TableView } from '@shared/bridge/view';
import { hashToText } from '@shared/core/hash';
import { outfitOf } from '@shared/game/content/cosmetics';
import { parkName } from '@shared/game/park';
import { cloneState, type GameState, isStopped } from '@shared/game/state';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import type { Ticket } from '../profile/rejoin-file';
import type { Checkpoint } from '../profile/run-journal';
import { crownsOf } from '../session/series';
import type { SessionView } from '../session/session';
import { hostOf, isSeated, type Member, placeOf, type Run, type Table } from '../session/table';
import { isNewer } from '../transport/transport';

type View = SessionView<GameState>;

/** Lobby metadata may be ahead of the roster. Its order then wins, for the players whose names the roster has. */
function seatsOf(table: Table, { listed, status }: View, me: PlayerId): Member[] {
  const usable = listed?.id === table.id && listed.seats[0] === hostOf(table).id && status !== 'hosting';
  if (!usable || !isNewer(listed, table) || listed.seats.includes(me) !== isSeated(table, me)) return table.seats;
  return listed.seats.flatMap((id) => table.seats.find((member) => member.id === id) ?? []);
}

function runView(run: Run, table: Table, view: View): RunView {
  const hostSilent = view.status === 'reconnecting' && !run.outcome;
  return {
    id: run.id,
    terms: run.terms,
    places: run.places.map((place) => place && { id: place.id, name: place.name, here: isSeated(table, place.id) }),
    started: run.started,
    load: !view.parkBuilt ? 'building' : view.timelines ? 'active' : 'receiving',
    waitingOn: hostSilent ? hostOf(table).id : run.waitingOn,
    hurryAtFrame: run.hurryAtFrame,
    over: run.outcome !== null,
    mvp: run.outcome?.mvp ?? null,
  };
}

export function tableView(view: View, me: PlayerId, nameOf: (id: PlayerId) => string | null): TableView | null {
  const { table, pings, claim, handmade } = view;
  if (!table) return null;
  const host = hostOf(table).id;
  const memberView = ({ id, name, batter, cosmetics, stage, linkLost }: Member): MemberView => ({
    id,
    name,
    batter,
    outfit: outfitOf(cosmetics),
    pingMs: id === host ? null : (pings.get(id) ?? null),
    linkLost,
    // After a change of host, those who are playing load again, but it is over before it could be read.
    loading:
      (stage === 'building' || stage === 'receiving') &&
      !table.run?.places.some((place) => place?.id === id && place.playing),
    crowns: crownsOf(table, id),
  });
  return {
    name: table.name,
    code: table.code,
    host,
    seats: seatsOf(table, view, me).map(memberView),
    watchers: table.watchers.map(memberView),
    knocks: table.applicants.filter(({ status }) => status === 'knocking').map(({ id }) => ({ id, name: nameOf(id) })),
    settings: table.settings,
    handmade,
    editing: table.editing,
    series: { run: table.series.run, champion: table.series.champion },
    claim,
    run: table.run && runView(table.run, table, view),
  };
}

export function savedRunView(run: Checkpoint | undefined, ticket: Ticket | null): SavedRunView | null {
  if (!run) return null;
  const { terms, inning, score } = run.state;
  return {
    park: parkName(terms.park),
    difficulty: terms.difficulty,
    innings: terms.innings,
    inning: inning.number,
    score,
    dateMs: run.dateMs,
    backend: run.backend,
    teammates: run.replay.players.flatMap((player, place) => (player && place !== run.place ? [player.name] : [])),
    coversRejoin: ticket?.tableId === run.table.id,
  };
}

export function pictureOf({ table, timelines }: View, me: PlayerId, speed: number): Picture | null {
  if (!table?.run || !timelines) return null;
  const place = placeOf(table, me);
  const predicted = cloneState(timelines.predict(place));
  const frozen = !table.run.started || isStopped(predicted) || predicted.result !== null;
  const { check } = timelines;
  return {
    runId: timelines.runId,
    place,
    confirmed: cloneState(timelines.confirmed),
    predicted,
    moment: predicted.frame + (frozen ? 0 : timelines.fraction),
    framesPerSecond: frozen || timelines.stalled ? 0 : FRAMES_PER_SECOND * speed,
    check: check && { frame: check.frame, hash: hashToText(check.hash) },
  };
}
