import type { GameState } from '@shared/game/state';
import { type Message, message } from '@shared/text/message';
import { say } from '@shared/text/say';
import { writeJson } from '../profile/json-file';
import type { Desync } from '../session/context';
import type { NetLog } from './net-log';
import type { Ports } from './ports';

/** A desync that keeps coming back must not fill the disk, and its first reports are the useful ones. */
export const MAX_REPORTS = 8;

/** Writes both states side by side, with the net log. Returns the line for the log. */
export function writeDesyncReport({ disk, simulation, version }: Ports, desync: Desync, log: NetLog): Message {
  const { runId, frame, guest } = desync;
  const open = (bytes: Uint8Array | null): GameState | number[] | null =>
    bytes && (simulation.restore(bytes) ?? Array.from(bytes));
  const name = `logs/desync-${runId}-${frame}-${guest}.json`;
  const report = {
    version,
    frame,
    guest,
    guestState: open(desync.guestState),
    hostState: open(desync.hostState),
    log: log.lines.map((line) => say(line.message)),
  };
  return writeJson(disk, name, report) ?? message('log.desyncReport', { path: disk.pathOf(name) });
}
