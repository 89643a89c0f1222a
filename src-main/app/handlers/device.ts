import { ok } from '@shared/core/result';
import { diagnosticReport } from '../diagnostic-report';
import type { Game } from '../game';
import type { SteamPads } from '../steam/pads';
import type { Handlers } from './handlers';

/** What a page asks about the machine that it runs on. */
export function deviceHandlers(
  game: Game,
  steamPads: SteamPads,
): Handlers<'watchSteamPads' | 'showSteamKeyboard' | 'diagnosticReport'> {
  return {
    watchSteamPads: () => {
      steamPads.watch();
      return ok();
    },
    showSteamKeyboard: (field) => ok(game.backends.devices?.showKeyboard(field) ?? false),
    diagnosticReport: (page) =>
      ok(
        diagnosticReport({
          state: game.state(),
          system: game.ports.system,
          steam: game.backends.devices,
          steamPads: steamPads.pads.length,
          log: game.log.lines,
          page,
        }),
      ),
  };
}
