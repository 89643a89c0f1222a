import { z } from 'zod';
import { BACKENDS } from '@shared/bridge/settings';
import { attempt, orNull } from '@shared/core/result';
import type { Disk } from './disk';
import { readJsonFile, writeJson } from './json-file';
import type { WriteRetries } from './write-retries';

const FILE = 'rejoin.json';
/** Longer than any run. After this, the offer would only be clutter. */
const KEPT_MS = 2 * 60 * 60 * 1000;

const ticketSchema = z.object({
  backend: z.enum(BACKENDS),
  code: z.string(),
  tableId: z.int().min(0).max(0xffff_ffff),
  watch: z.boolean(),
  /** Whom else to try, since the host may have changed. */
  others: z.array(z.object({ id: z.string(), address: z.string().nullable() })).max(16),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** Null if the file is missing, too old, damaged or unreadable. All that is lost with it is the REJOIN button. */
function readTicket(disk: Disk, dateMs: number): Ticket | null {
  const json = orNull(() => readJsonFile(disk, FILE));
  const stored = z.object({ writtenMs: z.number(), ticket: ticketSchema }).safeParse(json?.ok && json.value).data;
  return stored && Math.abs(dateMs - stored.writtenMs) < KEPT_MS ? stored.ticket : null;
}

/** The ticket for rejoining. It is on disk while the player is at the table, so that it survives a crash. */
export class RejoinFile {
  ticket: Ticket | null;
  private written = '';

  constructor(
    private readonly disk: Disk,
    private readonly dateMs: () => number,
    private readonly writes: WriteRetries,
  ) {
    this.ticket = readTicket(disk, dateMs());
  }

  /** A new `occasion` renews the date on a ticket that is otherwise the same. */
  keep(ticket: Ticket, occasion: number): void {
    this.ticket = ticket;
    if (this.written === (this.written = JSON.stringify([ticket, occasion]))) return;
    this.writes.attempt(FILE, () => writeJson(this.disk, FILE, { writtenMs: this.dateMs(), ticket }));
  }

  clear(): void {
    if (!this.ticket) return;
    [this.ticket, this.written] = [null, ''];
    this.writes.cancel(FILE);
    // A ticket that stays behind expires, and until then leads only to "That game has ended".
    attempt(() => this.disk.remove(FILE));
  }
}
