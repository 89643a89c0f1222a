import { ok } from '@shared/core/result';
import { cloneState } from '@shared/game/state';
import { message } from '@shared/text/message';
import { NEW_TABLE } from '../../derby/table';
import type { Checkpoint } from '../../profile/run-journal';
import { soloTransport } from '../../transport/solo';
import type { Game } from '../game';
import { useBackend } from './connection';
import { defineHandlers, type Done, refuse } from './handlers';

/** On LOCAL, the port of the old code, so that the code still works if the same machine hosts. */
function portOf(code: string): number | undefined {
  const port = /:(\d+)$/.exec(code)?.[1];
  return port === undefined ? undefined : Number(port);
}

/** More than one if it was played from a couch. */
function ownPlaces({ table: { holders }, place }: Checkpoint): number[] {
  return holders.flatMap((id, index) => (index === place || (index > place && id === holders[place]) ? [index] : []));
}

function hostRun(game: Game, checkpoint: Checkpoint): void {
  const { runId, backend, table, state } = checkpoint;
  const places = ownPlaces(checkpoint);
  const { id, secret, epoch, settings, series, code, others, holders } = table;
  const { me } = game.backends.current;
  const continued = {
    table: { id, secret, epoch },
    others: others.filter((other) => other.id !== me),
    run: {
      id: runId,
      terms: state.terms,
      lastHolders: holders.map((holder, place) => (places.includes(place) ? me : holder)),
    },
    places,
    state: cloneState(state),
  };
  game.sessions.begin({
    plan: { to: 'host', settings, data: { ...NEW_TABLE, series }, continued },
    transport: backend === null ? soloTransport() : game.backends.current.host(portOf(code)),
    solo: backend === null,
  });
}

/** Tries the old table first, in case it is still there. */
function continueRun(game: Game, run: Checkpoint): Done {
  const chosen = run.backend === null ? ok() : useBackend(game, run.backend);
  if (!chosen.ok) return chosen;
  game.couch.seat(ownPlaces(run).length - 1);
  const { id: tableId, others } = run.table;
  const code = game.backends.current.readCode(run.table.code);
  if (run.backend === null || others.length === 0 || !code.ok) {
    hostRun(game, run);
    return ok();
  }
  game.sessions.begin({
    plan: { to: 'join', watch: false, tableId, probing: true },
    transport: game.backends.current.join(code.value, others),
    code: code.value,
    ifGone: () => {
      game.log.add(message('log.tableGone'));
      hostRun(game, run);
    },
  });
  return ok();
}

function withSavedRun(game: Game, act: (run: Checkpoint) => Done): Done {
  const [run] = game.runs.all;
  if (game.session) return refuse('error.inSession');
  return run ? act(run) : refuse('error.noSavedRun');
}

/** The run that was left unfinished. */
export const savedRunHandlers = defineHandlers((game) => ({
  continueRun: () => withSavedRun(game, (run) => continueRun(game, run)),
  giveUpSavedRun: () =>
    withSavedRun(game, ({ runId }) => {
      game.runs.giveUp(runId);
      return ok();
    }),
}));
