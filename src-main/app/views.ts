import { placeName } from '@shared/bridge/names';
import type { MemberView, RenderState, PlayerId, RunView, SavedRunView, TableView } from '@shared/bridge/view';
import { hashToText } from '@shared/core/hash';
import { outfitOf } from '@shared/game/content/cosmetics';
import { rulesetOf } from '@shared/game/rules';
import { cloneState, isStopped } from '@shared/game/state';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { hurryFrame } from '../derby/hurry';
import { displayName, tableName } from '../derby/names';
import { holdersOf, peopleOf } from '../derby/people';
import { crownsOf } from '../derby/series';
import type { Derby, DerbyTable, DerbyView } from '../derby/table';
import type { Ticket } from '../profile/rejoin-file';
import type { Checkpoint } from '../profile/run-journal';
import { hostOf, isSeated, type Member, placesOf, type Run } from '../session';
import { isNewer } from '../transport/transport';

/** Lobby metadata may be ahead of the roster. Its order then wins, for the players whose names the roster has. */
function seatsOf(table: DerbyTable, { listed, status }: DerbyView, me: PlayerId): Member<Derby>[] {
  const usable = listed?.id === table.id && listed.seats[0] === hostOf(table).id && status !== 'hosting';
  if (!usable || !isNewer(listed, table) || listed.seats.includes(me) !== isSeated(table, me)) return table.seats;
  return listed.seats.flatMap((id) => table.seats.find((member) => member.id === id) ?? []);
}

function runView(run: Run<Derby>, table: DerbyTable, view: DerbyView): RunView {
  const hostSilent = view.status === 'reconnecting' && !run.over;
  return {
    id: run.id,
    terms: run.terms,
    places: holdersOf(table).map((id, index) => {
      const peer = run.places[index]?.id;
      return id && peer ? { id, peer, name: displayName(table, id), here: isSeated(table, peer) } : null;
    }),
    lateJoiners: table.data.lateJoiners,
    started: run.started,
    load: !view.built ? 'building' : view.timelines ? 'active' : 'receiving',
    waitingOn: hostSilent ? hostOf(table).id : run.waitingOn,
    hurryAtFrame: view.timelines && hurryFrame(table.data, view.timelines.confirmed),
    over: run.over,
    mvp: run.over ? table.data.mvp : null,
  };
}

export function tableView(view: DerbyView, me: PlayerId, nameOf: (id: PlayerId) => string | null): TableView | null {
  const { table, pings, claim, document: handmade } = view;
  if (!table) return null;
  const host = hostOf(table).id;
  const viewsOf = (member: Member<Derby>): MemberView[] =>
    peopleOf([member]).map(({ id, peer, batter, cosmetics }) => ({
      id,
      peer,
      name: displayName(table, id),
      batter,
      outfit: outfitOf(cosmetics),
      pingMs: peer === host ? null : (pings.get(peer) ?? null),
      linkLost: member.linkLost,
      // After a change of host, those who are playing load again, but it is over before it could be read.
      loading:
        (member.stage === 'building' || member.stage === 'receiving') &&
        !table.run?.places.some((place) => place?.id === peer && place.playing),
      crowns: crownsOf(table, id),
    }));
  return {
    name: tableName(table),
    code: table.code,
    host,
    seats: seatsOf(table, view, me).flatMap(viewsOf),
    watchers: table.watchers.flatMap(viewsOf),
    knocks: table.applicants.filter(({ status }) => status === 'knocking').map(({ id }) => ({ id, name: nameOf(id) })),
    settings: table.settings,
    handmade,
    editing: table.data.editing,
    series: { run: table.data.series.run, champion: table.data.series.champion },
    claim,
    run: table.run && runView(table.run, table, view),
  };
}

export function savedRunView(run: Checkpoint | undefined, ticket: Ticket | null): SavedRunView | null {
  if (!run) return null;
  const { terms, inning, score } = run.state;
  return {
    park: terms.park,
    difficulty: terms.difficulty,
    innings: terms.innings,
    inning: inning.number,
    rules: rulesetOf(terms).id,
    endless: terms.endless !== undefined,
    score,
    dateMs: run.dateMs,
    backend: run.backend,
    teammates: run.replay.players.flatMap((player, place) =>
      player && place !== run.place ? [placeName(player.name, place)] : [],
    ),
    coversRejoin: ticket?.tableId === run.table.id,
  };
}

export function renderStateOf({ table, timelines }: DerbyView, me: PlayerId, speed: number): RenderState | null {
  if (!table?.run || !timelines) return null;
  const places = placesOf(table, me);
  const predicted = cloneState(timelines.predict(places));
  const frozen = !table.run.started || isStopped(predicted) || predicted.result !== null;
  const { check } = timelines;
  return {
    runId: timelines.runId,
    place: places[0] ?? null,
    ...(places.length > 1 && { couch: places }),
    confirmed: cloneState(timelines.confirmed),
    predicted,
    moment: predicted.frame + (frozen ? 0 : timelines.fraction),
    framesPerSecond: frozen || timelines.stalled ? 0 : FRAMES_PER_SECOND * speed,
    check: check && { frame: check.frame, hash: hashToText(check.hash) },
  };
}
