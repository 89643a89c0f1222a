import { describeError, fail, ok, type Result } from '@shared/core/result';
import { message, type Message } from '@shared/text/message';
import type { Shell } from '../app';
import { diagnosticReport } from '../diagnostic-report';
import { defineHandlers } from './handlers';

type Clipboard = NonNullable<Shell['clipboard']>;

async function withClipboard<Value>(
  shell: Shell,
  use: (clipboard: Clipboard) => Promise<Value>,
): Promise<Result<Value, Message>> {
  try {
    if (!shell.clipboard) throw new Error('there is none here');
    return ok(await use(shell.clipboard));
  } catch (error) {
    return fail(message('error.noClipboard', { detail: describeError(error) }));
  }
}

/** What a page asks of the machine that it runs on. */
export const deviceHandlers = defineHandlers((game) => ({
  watchSteamPads: () => {
    game.steamPads.watch();
    return ok();
  },
  showSteamKeyboard: (field) => ok(game.backends.devices?.showKeyboard(field) ?? false),
  diagnosticReport: (page) =>
    ok(
      diagnosticReport({
        state: game.state(),
        system: game.ports.system,
        steam: game.backends.devices,
        steamPads: game.steamPads.pads.length,
        log: game.log.lines,
        page,
      }),
    ),
  copyText: ({ text }) => withClipboard(game.ports.shell, (clipboard) => clipboard.write(text).then(() => undefined)),
  pasteText: () => withClipboard(game.ports.shell, (clipboard) => clipboard.read()),
  quit: () => {
    game.ports.shell.quit();
    return ok();
  },
}));
