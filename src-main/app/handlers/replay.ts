import { fromBase64, toBase64 } from '@shared/core/base64';
import { concatBytes } from '@shared/core/bytes';
import { sum } from '@shared/core/list';
import { fail, ok } from '@shared/core/result';
import { MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { message } from '@shared/text/message';
import { defineHandlers, refuse } from './handlers';

/** The player's replays, and watching one. */
export const replayHandlers = defineHandlers((game) => {
  const { replays, replayPlayer } = game;
  let parts: Uint8Array[] = [];
  return {
    getBestBall: () => ok(game.recorder.bestBall),
    listReplays: () => replays.list(),
    starReplay: ({ file, starred }) => replays.star(file, starred),
    deleteReplay: ({ file }) => replays.remove(file),
    importReplay: ({ name, offset, base64, last }) => {
      if (offset === 0) parts = [];
      if (offset !== sum(parts.map((part) => part.length))) return fail(message('error.importInterrupted'));
      parts.push(fromBase64(base64));
      return last ? replays.import(concatBytes(parts.splice(0)), name) : ok(null);
    },
    exportReplay: ({ file }) => {
      const bytes = replays.bytesOf(file);
      if (!bytes.ok) return bytes;
      if (bytes.value.length <= MAX_REPLAY_BYTES) return ok(toBase64(bytes.value));
      const problem = message('file.tooLarge', { maxKb: MAX_REPLAY_BYTES / 1000 });
      return fail(message('error.badExport', { file, problem }));
    },
    playReplay: ({ file }) => (game.session ? refuse('error.inSession') : replayPlayer.open(file)),
    steerReplay: (changes) => replayPlayer.steer(changes),
    closeReplay: () => {
      replayPlayer.close();
      return ok();
    },
  };
});
