import { boardName, boardOf, dayOfSeed } from '@shared/boards/board';
import { type AssistId, assistsIn, withAssists } from '@shared/boards/crew';
import type { RankedRun } from '@shared/bridge/boards';
import { hashOf } from '@shared/core/hash';
import { endlessTermsAfter } from '@shared/game/innings';
import type { GameState } from '@shared/game/state';
import type { RunCredit } from '@shared/progress/run-credit';
import { readReplay } from '@shared/replays/replay-file';
import type { LocalBoards } from '../../profile/local-boards';
import type { AppParts } from '../parts';

export interface FinishedRun {
  runId: number;
  state: GameState;
  credit: RunCredit;
}

/** `unranked` is why it is on no board, if it is not. */
export type Outcome = Omit<RankedRun, 'posting'> & { unranked: 'autoplay' | 'dev' | 'idle' | 'otherMap' | null };

function assistsOf(replay: Uint8Array | null): AssistId[][] {
  const read = replay && readReplay(replay);
  return read?.ok ? assistsIn(read.value) : [];
}

/** Puts a run that has just ended on this computer's board, if it belongs on one. Null for a run that has nothing to do with any. */
export function rankRun(
  { runId, state, credit }: FinishedRun,
  local: LocalBoards,
  { ports, recorder }: Pick<AppParts, 'ports' | 'recorder'>,
): Outcome | null {
  const { terms, score, bestPitch } = state;
  const { seed, endless } = terms;
  const [board, day] = [boardOf(terms, ports.clock.dateMs()), dayOfSeed(seed, ports.clock.dateMs())];
  if (endlessTermsAfter(state) && !ports.options.dev) {
    const { autoplayed } = credit;
    local.addWin({ seed, score, autoplayed, assists: autoplayed ? [] : assistsOf(recorder.soFar(runId)) });
  }
  if (!board)
    return day && !endless ? { runId, board: { kind: 'daily', day }, daily: null, unranked: 'otherMap' } : null;

  const win = endless && local.winBefore(seed, endless.score);
  const excluded = {
    dev: ports.options.dev,
    autoplay: credit.autoplayed || win?.autoplayed,
    idle: credit.firstInning === null,
  };
  const unranked = (['dev', 'autoplay', 'idle'] as const).find((reason) => excluded[reason]);
  if (unranked) return { runId, board, daily: null, unranked };

  const replay = recorder.soFar(runId);
  if (!replay) return null;
  const players = recorder.names.map((name) => (name === null ? null : { name, assists: [] }));
  const crew = withAssists(withAssists(players, assistsOf(replay)), win?.assists ?? []);
  const entry = { score, inning: state.inning.number, bestPitch, hash: hashOf(state), crew };
  local.add({ runId, board: boardName(board), ...entry }, replay);
  const daily = board.kind === 'daily' ? { day: board.day, score, bestPitch, crew } : null;
  return { runId, board, daily, unranked: null };
}
