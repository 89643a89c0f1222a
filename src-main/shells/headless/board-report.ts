import { dailyText } from '@shared/boards/words';
import type { BoardsView, BoardView, Posting } from '@shared/bridge/boards';
import type { WorkshopItem, WorkshopView } from '@shared/bridge/workshop';
import { say } from '@shared/text/say';

export interface BoardReport {
  board: (Pick<BoardView, 'board' | 'scope' | 'rows'> & { note: string | null }) | null;
  ranked: { run: number; posting: Posting; text: string | null } | null;
  workshop: {
    items: WorkshopItem[];
    total: number;
    subscriptions: { id: string; park: string | null; problem: string | null }[];
  } | null;
}

/** The headless player's fields about leaderboards and the Workshop. */
export function reportBoards({ shown, lastRun }: BoardsView, workshop: WorkshopView | null): BoardReport {
  return {
    board: shown && { board: shown.board, scope: shown.scope, rows: shown.rows, note: shown.note && say(shown.note) },
    ranked: lastRun && {
      run: lastRun.runId,
      posting: lastRun.posting,
      text: lastRun.daily && dailyText(lastRun.daily),
    },
    workshop: workshop && {
      ...workshop,
      subscriptions: workshop.subscriptions.map(({ id, park, problem }) => ({
        id,
        park: park?.name ?? null,
        problem: problem ? say(problem) : null,
      })),
    },
  };
}
