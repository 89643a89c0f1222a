import { toBase64 } from '@shared/core/base64';
import type { GameState } from '@shared/game/state';
import { type Message, message } from '@shared/text/message';
import { say } from '@shared/text/say';
import { writeFile, writeJson } from '../../profile/json-file';
import type { Desync } from '../../session';
import type { AppParts } from '../parts';

/** A desync that keeps coming back must not fill the disk, and its first reports are the useful ones. */
export const MAX_REPORTS = 8;

/**
 * Writes both states side by side, with the net log and the replay so far. The replay is in the report, so that one
 * file is enough to send, and beside it, ready to be played. Returns the line for the log.
 */
export function writeDesyncReport({ ports, log, recorder }: AppParts, desync: Desync): Message {
  const { disk, simulation, version } = ports;
  const { runId, frame, guest } = desync;
  const open = (bytes: Uint8Array | null): GameState | number[] | null =>
    bytes && (simulation.restore(bytes) ?? Array.from(bytes));
  const stem = `logs/desync-${runId}-${frame}-${guest}`;
  const [name, replay] = [`${stem}.json`, recorder.soFar(runId)];
  const report = {
    version,
    frame,
    guest,
    guestState: open(desync.guestState),
    hostState: open(desync.hostState),
    log: log.lines.map((line) => say(line.message)),
    replay: replay && toBase64(replay),
  };
  const failure = writeJson(disk, name, report) ?? (replay && writeFile(disk, `${stem}.replay`, replay));
  return failure ?? message('log.desyncReport', { path: disk.pathOf(name) });
}
