import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newestVersion } from '@shared/files/versioned';
import { achievementsOf } from '@shared/progress/achievements';
import { ticketsOf, unlocksOf } from '@shared/progress/unlocks';
import { manualRetries, MemoryDisk } from '../../tests/support/memory-disk';
import { GuardedFile } from './guarded-file';
import { mergeSaves, SAVE } from './save';
import { SETTINGS } from './settings';

const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/${name}.json`, import.meta.url));
const versionsOf = (format) => Array.from({ length: newestVersion(format.migrations) }, (_, index) => index + 1);

/** The frozen files of one format all hold the same player, so each must open as the newest. */
function expectNewest(format, opened) {
  const version = newestVersion(format.migrations);
  expect({ version, ...opened }).toEqual(JSON.parse(fixture(`${format.name}-v${version}`)));
}

function open(disk, format = SAVE) {
  const { writes, tell, told, tick } = manualRetries();
  return Object.assign(new GuardedFile(disk, format, writes, tell), { warnings: told, retry: tick });
}

const renamed = (save, name) => ({ ...save, choices: { ...save.choices, name } });

/** A profile whose save has been written once by the game. */
function playedDisk() {
  const disk = new MemoryDisk();
  disk.files.set('save.json', fixture('save-v1'));
  const save = open(disk);
  save.update(save.current);
  return disk;
}

describe('frozen files', () => {
  test.each(versionsOf(SAVE))('a version %i save opens whole', (version) => {
    const disk = new MemoryDisk();
    disk.files.set('save.json', fixture(`save-v${version}`));
    const { current, warnings } = open(disk);
    expect([current.choices.name, ticketsOf(current.career), warnings]).toEqual(['Åsa ⚾', 88, []]);
    expect(unlocksOf(current.career)).toMatchObject({
      difficulties: { mesa: ['rookie'] },
      batters: { length: 5 },
      cosmetics: { length: 5 },
    });
    expect(achievementsOf(current.career)).toEqual(['LESSON', 'WIN_SANDLOT', 'WIN_HARBOR']);
    expectNewest(SAVE, current);
  });

  test.each(versionsOf(SETTINGS))('version %i settings open whole', (version) => {
    const disk = new MemoryDisk();
    disk.files.set('settings.json', fixture(`settings-v${version}`));
    expectNewest(SETTINGS, open(disk, SETTINGS).current);
  });

  test('older settings get a control for calls that the player has not bound to something else', () => {
    const disk = new MemoryDisk();
    const old = JSON.parse(fixture('settings-v1'));
    disk.files.set(
      'settings.json',
      Buffer.from(
        JSON.stringify({ ...old, keys: { ...old.keys, dash: 'KeyQ' }, buttons: { ...old.buttons, dash: 4 } }),
      ),
    );
    expect(open(disk, SETTINGS).current).toMatchObject({
      keys: { dash: 'KeyQ', call: 'KeyR' },
      buttons: { dash: 4, call: 6 },
    });
  });

  test.each([2, 3])('a version %i save with picks opens whole, and an unknown pick costs only the picks', (version) => {
    const disk = new MemoryDisk();
    disk.files.set('save.json', fixture(`save-v${version}-picks`));
    const { picks, ...rest } = open(disk).current;
    expect({ version: 3, ...rest, picks }).toEqual(JSON.parse(fixture('save-v3-picks')));
    disk.write('save.json', disk.text('save.json').replace('"coop"', '"versus"'));
    expect([open(disk).current, open(disk).warnings]).toEqual([rest, []]);
  });

  test('a save that an editor wrote back as UTF-16 reads the same', () => {
    const disk = playedDisk();
    const { current } = open(disk);
    disk.files.set('save.json', Buffer.from(`\ufeff${disk.text('save.json').replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(open(disk)).toMatchObject({ current, warnings: [] });
  });
});

test('a save that was edited by hand may have comments, and a wrong field in it is named', () => {
  const disk = playedDisk();
  const text = disk.text('save.json');
  disk.write('save.json', `// mine\n${text.replace(/\}\n$/, ',}')}`);
  expect(open(disk)).toMatchObject({ current: { choices: { name: 'Åsa ⚾' } }, warnings: [] });
  disk.write('save.json', text.replace('"revision": 7', '"revision": "7"'));
  expect(open(disk).warnings).toEqual([expect.stringContaining('(choices.revision: ')]);
});

describe('S1', () => {
  const DAMAGE = {
    empty: () => new Uint8Array(),
    'cut short': (bytes) => bytes.subarray(0, bytes.length - 20),
    'zero-filled': (bytes) => new Uint8Array(bytes.length),
  };

  const PROBLEMS = {
    empty: 'it is empty',
    'cut short': 'line 101, column 2: a value is missing',
    'zero-filled': 'line 1, column 1: this is not JSON',
  };

  test.each(Object.keys(DAMAGE))(
    'a save that is %s gives way to the last good copy, is kept, and the player is told',
    (kind) => {
      const disk = playedDisk();
      const damaged = DAMAGE[kind](disk.read('save.json'));
      disk.files.set('save.json', damaged);
      const { current, warnings } = open(disk);
      expect([current.choices.name, disk.read('save.json.damaged-1')]).toEqual(['Åsa ⚾', damaged]);
      expect(warnings).toEqual([
        `save.json was damaged, so the last good copy was loaded. The damaged one is at /profile/save.json.damaged-1 (${PROBLEMS[kind]})`,
      ]);
      expect(open(disk).warnings).toEqual([]);
    },
  );

  const kills = [0, 1].flatMap((write) => ['before', ...Object.keys(DAMAGE)].map((how) => [write, how]));
  test.each(kills)('killed in write %i (%s), the old save or the new one loads', (fatalWrite, how) => {
    const disk = playedDisk();
    const save = open(disk);
    const { write } = disk;
    let writes = 0;
    disk.write = (name, text) => {
      if (writes < fatalWrite) write(name, text);
      else if (writes === fatalWrite && how !== 'before') disk.files.set(name, DAMAGE[how](Buffer.from(text)));
      writes++;
    };
    save.update(renamed(save.current, 'New'));
    disk.write = write;
    expect(open(disk).current.choices.name).toBe(fatalWrite === 0 ? 'Åsa ⚾' : 'New');
  });

  test('on a full disk the player is told, plays on, and the save is as it was', () => {
    const disk = playedDisk();
    const save = open(disk);
    disk.full = true;
    save.update(renamed(save.current, 'New'));
    expect([save.current.choices.name, save.warnings]).toEqual([
      'New',
      [expect.stringContaining('Could not write /profile/save.json: there is no space left on the disk')],
    ]);
    expect(open(disk).current.choices.name).toBe('Åsa ⚾');
    disk.full = false;
    save.retry();
    expect(open(disk).current.choices.name).toBe('New');
  });

  test('nothing but a save is taken for one', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json().map(Buffer.from)), (bytes) => {
        const disk = new MemoryDisk();
        disk.files.set('save.json', bytes);
        expect(open(disk)).toMatchObject({
          current: SAVE.fresh,
          warnings: [expect.stringContaining('had no good copy')],
        });
      }),
    );
  });
});

test('a save from a newer version is left untouched, with a message', () => {
  const disk = playedDisk();
  disk.write('save.json', '{"version":99}');
  const before = new Map(disk.files);
  const save = open(disk);
  save.update(renamed(save.current, 'Sam'));
  expect([disk.files, save.warnings]).toEqual([before, [expect.stringContaining('save.json is from a newer version')]]);
});

test('saves merge the same in any order, and merging again changes nothing', () => {
  const ids = fc.uniqueArray(fc.constantFrom('a', 'b', 'c')).map((list) => list.sort());
  const figures = fc.dictionary(fc.constantFrom('tickets', 'runs'), fc.nat(9), { noNullPrototype: true });
  const counts = fc.dictionary(fc.constantFrom('desk', 'deck'), figures);
  const tallies = { wins: ids, met: ids, drills: ids, bests: figures, counts };
  const save = fc.record({
    choices: fc.record({
      revision: fc.nat(2),
      name: fc.constantFrom('A', 'B'),
      batter: fc.constant('rook'),
      wearing: ids,
    }),
    picks: fc.option(fc.record({ revision: fc.nat(2), mode: fc.constantFrom('solo', 'coop') }), { nil: undefined }),
    career: fc.record({
      ...tallies,
      byHand: fc.record(tallies),
      bought: figures,
      opened: ids,
      counted: fc.constant([]),
    }),
  });
  fc.assert(
    fc.property(save, save, save, (a, b, c) => {
      const merged = mergeSaves(mergeSaves(a, b), c);
      expect([mergeSaves(c, mergeSaves(b, a)), mergeSaves(a, mergeSaves(b, c)), mergeSaves(merged, b)]).toEqual([
        merged,
        merged,
        merged,
      ]);
    }),
  );
});
