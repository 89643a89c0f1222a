import type { Writable } from 'node:stream';
import type { Message } from '@shared/text/message';
import { say } from '@shared/text/say';

export const PRINT_INTERVAL_MS = 50;

export interface Printer {
  /** The state may have changed. It is printed now, or as soon as the pace and the reader allow. */
  changed: () => void;
  /** Settles once the line is on its way, so that a reader who falls behind holds up the commands and nothing piles up. */
  error: (reason: Message) => Promise<void>;
  /** Prints the newest state, if that has not been done, and nothing more. */
  finish: () => void;
}

/** Prints one JSON object a line. `current` is asked only when a line is due, so states in between cost nothing. */
export function createPrinter(output: Writable, current: () => object | null): Printer {
  let lastLine = 'null';
  let stale = false;
  let finished = false;
  let cooldown: NodeJS.Timeout | null = null;

  function printState(): boolean {
    stale = false;
    const line = JSON.stringify(current());
    if (line === lastLine || !output.writable) return false;
    lastLine = line;
    output.write(`${line}\n`);
    return true;
  }

  function printIfDue(): void {
    if (finished || !stale || cooldown || output.writableNeedDrain || !printState()) return;
    cooldown = setTimeout(() => {
      cooldown = null;
      printIfDue();
    }, PRINT_INTERVAL_MS);
  }
  output.on('drain', printIfDue);

  return {
    changed() {
      stale = true;
      printIfDue();
    },
    error(reason) {
      const line = JSON.stringify({ error: say(reason), code: reason.code });
      return new Promise((resolve) => output.write(`${line}\n`, () => resolve()));
    },
    finish() {
      if (cooldown) clearTimeout(cooldown);
      if (!finished) printState();
      finished = true;
    },
  };
}
