import type { REPLAY_REQUESTS } from '@shared/bridge/replays';
import { fromBase64, toBase64 } from '@shared/core/base64';
import { fail, ok } from '@shared/core/result';
import { MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { message } from '@shared/text/message';
import type { Game } from '../game';
import { type Handlers, refuse } from './handlers';

type Names = keyof typeof REPLAY_REQUESTS;

/** The player's replays, and watching one. */
export function replayHandlers(game: Game): Handlers<Names> {
  const { replays, theatre } = game;
  let received = new Uint8Array();
  return {
    listReplays: () => replays.list(),
    starReplay: ({ file, starred }) => replays.star(file, starred),
    deleteReplay: ({ file }) => replays.remove(file),
    importReplay: ({ name, offset, base64, last }) => {
      if (offset !== 0 && offset !== received.length) return fail(message('error.importInterrupted'));
      const bytes = Uint8Array.from([...received.subarray(0, offset), ...fromBase64(base64)]);
      received = last ? new Uint8Array() : bytes;
      return last ? replays.import(bytes, name) : ok(null);
    },
    exportReplay: ({ file }) => {
      const bytes = replays.bytesOf(file);
      if (!bytes.ok) return bytes;
      if (bytes.value.length <= MAX_REPLAY_BYTES) return ok(toBase64(bytes.value));
      const problem = message('file.tooLarge', { maxKb: MAX_REPLAY_BYTES / 1000 });
      return fail(message('error.badExport', { file, problem }));
    },
    playReplay: ({ file }) => (game.visit ? refuse('error.inSession') : theatre.open(file)),
    steerReplay: (changes) => theatre.steer(changes),
    closeReplay: () => {
      theatre.close();
      return ok();
    },
  };
}
