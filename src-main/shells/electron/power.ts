import { powerSaveBlocker } from 'electron';
import type { AppState } from '@shared/bridge/view';
import type { App } from '../../app/app';
import { keepsAppAwake, keepsDisplayAwake } from './policy';

function blockWhile(
  game: App,
  type: Parameters<typeof powerSaveBlocker.start>[0],
  isNeeded: (state: AppState) => boolean,
): void {
  let blockerId: number | null = null;
  function follow(state: AppState): void {
    if (isNeeded(state)) {
      blockerId ??= powerSaveBlocker.start(type);
    } else if (blockerId !== null) {
      powerSaveBlocker.stop(blockerId);
      blockerId = null;
    }
  }
  game.subscribe((event) => event.type === 'state' && follow(event.state));
  void game.request('getState', {}).then((reply) => reply.ok && follow(reply.value));
}

/** Call it after `ready`. */
export function holdPowerSaveBlockers(game: App): void {
  blockWhile(game, 'prevent-app-suspension', keepsAppAwake);
  blockWhile(game, 'prevent-display-sleep', keepsDisplayAwake);
}
