import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manualRetries, MemoryDisk } from '../../tests/support/memory-disk';
import { RejoinFile } from './rejoin-file';
import { loadSecret } from './secret';

test('the secret is made once, and a damaged one is kept aside', () => {
  const disk = new MemoryDisk();
  const load = (byte) => loadSecret(disk, () => new Uint8Array(32).fill(byte))[0];
  expect([load(1), load(2)]).toEqual([1, 1]);
  disk.write('identity.key', 'oops');
  expect([load(3), disk.text('identity.key.damaged-1')]).toEqual([3, 'oops']);
});

test('a rejoin ticket lasts two hours, and nothing else is taken for one', () => {
  const disk = new MemoryDisk();
  const ticket = { backend: 'local', code: '127.0.0.1:7777', tableId: 4, watch: false, others: [] };
  const ticketAt = (minutes) => new RejoinFile(disk, () => minutes * 60_000, null).ticket;
  new RejoinFile(disk, () => 0, manualRetries().writes).keep(ticket, 1);
  expect([ticketAt(119), ticketAt(121)]).toEqual([ticket, null]);
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (text) => (disk.write('rejoin.json', text), ticketAt(0) === null)),
  );
});
