import { z } from 'zod';
import { MIGRATIONS } from '@shared/files/migrations';
import type { Message } from '@shared/text/message';
import type { Disk } from './disk';
import { type Format, GuardedFile } from './guarded-file';
import { mergeSaves, SAVE, type Save } from './save';
import type { WriteRetries } from './write-retries';

const steamId = z.string().regex(/^\d{1,20}$/);
const accountsSchema = z.object({ first: steamId.nullable(), last: steamId.nullable() });
type Accounts = z.infer<typeof accountsSchema>;

const ACCOUNTS: Format<Accounts> = {
  name: 'accounts',
  migrations: MIGRATIONS.accounts,
  schema: accountsSchema,
  fresh: { first: null, last: null },
};

/**
 * A profile's saves, one for each Steam account. `save.json` belongs to the first account that signs in, with whatever
 * was played before that. Without Steam, play goes on in the last account's save.
 */
export class Saves {
  /** The save that is open. */
  file: GuardedFile<Save>;
  private readonly accounts: GuardedFile<Accounts>;

  constructor(
    private readonly disk: Disk,
    private readonly writes: WriteRetries,
    private readonly warn: (warning: Message) => void,
  ) {
    this.accounts = new GuardedFile(disk, ACCOUNTS, writes, warn);
    this.file = this.load(this.nameFor(this.accounts.current.last));
  }

  signIn(account: string): void {
    const { first, last } = this.accounts.current;
    if (account === last) return;
    const name = this.nameFor(account);
    this.accounts.update({ first: name === SAVE.name ? account : first, last: account });
    if (name !== this.file.name) this.file = this.load(name);
  }

  private nameFor(account: string | null): string {
    if (account === null) return SAVE.name;
    const own = `${SAVE.name}-${account}`;
    const { first } = this.accounts.current;
    // If the list of accounts is lost, one that has a save of its own must still not take another's.
    return (first ?? account) === account && !this.disk.has(`${own}.json`) ? SAVE.name : own;
  }

  private load(name: string): GuardedFile<Save> {
    return new GuardedFile(this.disk, { ...SAVE, name, merge: mergeSaves }, this.writes, this.warn);
  }
}
