import { computed, type ComputedRef, onScopeDispose, watch } from 'vue';
import { type Board, boardName } from '@shared/boards/board';
import type { BoardRow, BoardView, Scope } from '@shared/bridge/boards';
import { t } from '@shared/text/say';
import { nameOfUser } from '../../components/words';
import { useAppStore } from '../../stores/app';

/** Has the app keep a board up to date while the component stands. The app follows one at a time. Null until it has answered. */
export function useBoard(board: () => Board, scope: () => Scope = () => 'friends'): ComputedRef<BoardView | null> {
  const app = useAppStore();
  watch([() => boardName(board()), scope], () => void app.request('showBoard', { board: board(), scope: scope() }), {
    immediate: true,
  });
  onScopeDispose(() => void app.request('showBoard', { board: null }));
  return computed(() => {
    const shown = app.state?.boards.shown;
    return shown && boardName(shown.board) === boardName(board()) ? shown : null;
  });
}

export function nameOfRow({ user }: BoardRow): string {
  return user ? nameOfUser(user) : t('board.you');
}
