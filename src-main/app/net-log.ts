import type { LogLine } from '@shared/bridge/view';
import type { Message } from '@shared/text/message';
import { ENGLISH } from '@shared/text/say';
import type { Disk } from '../profile/disk';

const KEPT_LINES = 60;
const SHOWN_LINES = 6;
const NOTICE_LINES = 3;
const FILE = 'logs/net.log';
const OLDER_FILE = 'logs/net.older.log';
/** At this size the file replaces the older one, so the two never hold much more than twice this. */
export const MAX_LOG_BYTES = 256 * 1024;

/** What the system said of a disk error, which a player is spared and a bug report needs. */
function systemErrorsIn({ values = {} }: Message): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (typeof value === 'object') return systemErrorsIn(value);
    return name === 'systemError' ? [`[${value}]`] : [];
  });
}

/** Who joined, and why a join failed: in memory for the screen, and in a file for a bug report. */
export class NetLog {
  lines: LogLine[] = [];
  lastSerial = 0;

  constructor(
    private readonly disk: Disk,
    private readonly dateMs: () => number,
  ) {}

  get shown(): LogLine[] {
    return this.lines.slice(-SHOWN_LINES);
  }

  /** The last lines after that serial, but for the one that is shown as the notice. */
  since(serial: number, notice: Message): LogLine[] {
    return this.lines.filter((line) => line.serial > serial && line.message !== notice).slice(-NOTICE_LINES);
  }

  add(message: Message, announce = false): void {
    this.lines = [...this.lines, { serial: ++this.lastSerial, message, announce }].slice(-KEPT_LINES);
    try {
      const parts = [new Date(this.dateMs()).toISOString(), ENGLISH.say(message), ...systemErrorsIn(message)];
      const sizeBytes = this.disk.append(FILE, `${parts.join(' ')}\n`);
      if (sizeBytes >= MAX_LOG_BYTES) this.disk.rename(FILE, OLDER_FILE);
    } catch {
      // The line is still on screen, and there is nowhere else to report that the log cannot be written.
    }
  }
}
