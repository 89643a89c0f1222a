import type { Board } from '@shared/boards/board';
import { withAssists } from '@shared/boards/crew';
import type { BoardRow } from '@shared/bridge/boards';
import type { PlayerId } from '@shared/bridge/view';
import type { LocalEntry } from '../../profile/local-boards';
import type { ListedEntry } from './board-reader';
import type { ReplayChecker } from './replay-checker';

export const localRowId = ({ runId }: LocalEntry): string => `run ${runId}`;

export function localRow(entry: LocalEntry, index: number): BoardRow {
  const { score, inning, crew, unsent } = entry;
  const replay = unsent === 'score' ? 'unsent' : 'local';
  return { id: localRowId(entry), rank: index + 1, user: null, own: true, score, inning, crew, replay };
}

export function steamRow(board: Board, entry: ListedEntry, me: PlayerId, checker: ReplayChecker | null): BoardRow {
  const { user: id, name, rank, score, inning } = entry;
  const finding = checker?.findingOf(board, entry);
  const crew = withAssists(entry.crew, finding?.assists ?? []);
  return { id, rank, user: { id, name }, own: id === me, score, inning, crew, replay: finding?.verdict ?? 'unchecked' };
}

/**
 * Steam's rows, with the player's best from this computer if Steam does not show all of it yet. Friends are all known, so
 * among them it gets a rank.
 */
export function withOwnBest(
  rows: BoardRow[],
  best: LocalEntry | undefined,
  user: BoardRow['user'],
  ranks: boolean,
): BoardRow[] {
  const own = rows.find((row) => row.own);
  if (!best || (own && own.score > best.score)) return rows;
  const kept: BoardRow = { ...localRow(best, 0), user };
  if (own?.score === best.score)
    return best.unsent ? rows.map((row) => (row === own ? { ...kept, rank: own.rank, replay: 'local' } : row)) : rows;
  const others = rows.filter((row) => row !== own);
  const ahead = others.filter(({ score }) => score >= best.score);
  const behind = others.filter(({ score }) => score < best.score);
  if (!ranks) return [...ahead, { ...kept, rank: null }, ...behind];
  return [...ahead, kept, ...behind].map((row, index) => ({ ...row, rank: index + 1 }));
}
