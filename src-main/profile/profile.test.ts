import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { say } from '@shared/text/say';
import { MemoryDisk } from '../../tests/support/memory-disk';
import { RejoinFile } from './rejoin-file';
import { SaveFile, unlockedDifficulties, withWin } from './save';
import { loadSecret } from './secret';

function open(disk) {
  const warnings = [];
  return Object.assign(new SaveFile(disk, (warning) => warnings.push(say(warning))), { warnings });
}

function savedDisk() {
  const disk = new MemoryDisk();
  const save = open(disk);
  save.update(withWin({ ...save.current, name: 'Åsa', batter: 'zip' }, 'sandlot', 'rookie'));
  return disk;
}

describe('the save', () => {
  test('comes back whole, even after an editor saved it as UTF-16', () => {
    const disk = savedDisk();
    disk.files.set('save.json', Buffer.from(`\ufeff${disk.text('save.json').replaceAll('\n', '\r\n')}`, 'utf16le'));
    const { current, warnings } = open(disk);
    expect([current.name, current.batter, unlockedDifficulties(current, 'sandlot'), warnings]).toEqual([
      'Åsa',
      'zip',
      ['rookie', 'pro'],
      [],
    ]);
  });

  test('when damaged, gives way to the last good copy, is kept, and the player is told', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json().map(Buffer.from)), (damage) => {
        const disk = savedDisk();
        disk.files.set('save.json', damage);
        const { current, warnings } = open(disk);
        expect([current.name, disk.read('save.json.damaged-1')]).toEqual(['Åsa', damage]);
        expect(warnings).toEqual([expect.stringContaining('/profile/save.json.damaged-1')]);
        expect(open(disk).warnings).toEqual([]);
      }),
      { numRuns: 50 },
    );
  });

  test('from a newer version is left untouched', () => {
    const disk = new MemoryDisk();
    disk.write('save.json', '{"version":99}');
    const save = open(disk);
    save.update({ ...save.current, name: 'Sam' });
    expect([disk.text('save.json'), save.warnings]).toEqual([
      '{"version":99}',
      [expect.stringContaining('newer version')],
    ]);
  });

  test('on a full disk, says so and plays on', () => {
    const disk = savedDisk();
    const save = open(disk);
    disk.full = true;
    save.update({ ...save.current, batter: 'tank' });
    expect([save.current.batter, save.warnings]).toEqual([
      'tank',
      ['Could not write /profile/save.json: no space left on device'],
    ]);
  });
});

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
  new RejoinFile(disk, () => 0, null).keep(ticket, 1);
  expect([ticketAt(119), ticketAt(121)]).toEqual([ticket, null]);
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (text) => (disk.write('rejoin.json', text), ticketAt(0) === null)),
  );
});
