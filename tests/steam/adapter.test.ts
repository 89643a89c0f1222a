import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src-main/transport/transport';
import { ROOT } from '../../tools/paths';
import { QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';
import { stopAll, TestProcess } from '../support/processes';

const SCRIPT = join(ROOT, 'tests', 'steam', 'support', 'adapter-process.ts');
const SOCIAL_SCRIPT = join(ROOT, 'tests', 'steam', 'support', 'social-process.ts');

/** A Deck with a pad and a cloud file, whose Steam refuses its keyboard. */
async function setUp(context, withoutSymbols = []) {
  context.skip(whyUnavailable() !== null, whyUnavailable());
  const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS, withoutSymbols });
  context.onTestFinished(() => steam.stop());
  const { id, env } = steam.account('Ada');
  steam.setDevices(id, { onDeck: true, controllers: [{ type: 13, held: ['pad_x', 'pad_left'], x: 0.5, y: 0.25 }] });
  steam.storage(id, { files: { note: 'Åsa ⚾' } });
  const run = (...args) => {
    const options = { cwd: ROOT, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 30_000, stdio: 'pipe' };
    return execFileSync(process.execPath, args.map(String), options);
  };
  return { steam, id, run, read: (...sizes) => JSON.parse(run('--import', 'tsx', SCRIPT, ...sizes)) };
}

test('the adapter reads pads at once, whole cloud files and any packet, and outlives a refused keyboard', async (context) => {
  const { steam, id, read } = await setUp(context);
  expect(read(3, 0, MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES + 9, 40)).toEqual({
    pads: [{ number: 0, playstation: true, held: [2, 14], axes: [0.5, -0.25] }],
    keyboard: false,
    file: { ok: true, value: 'Åsa ⚾' },
    packets: [3, 0, MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES + 1, 40],
    after: null,
  });
  expect(steam.devices(id).keyboardRequests).toEqual([[1, 2, 3, 4]]);
  steam.storage(id, { shortReads: true });
  expect(read().file).toEqual({ ok: false, error: 'Steam read 4 of its 8 bytes' });
});

test('without the flat calls for them, there are no Steam Input pads and no cloud, and the game goes on', async (context) => {
  const missing = ['SteamAPI_ISteamInput_SetInputActionManifestFilePath', 'SteamAPI_ISteamRemoteStorage_FileRead'];
  const { read } = await setUp(context, missing);
  expect(read(3)).toEqual({ pads: [], keyboard: false, packets: [3], after: null });
});

test('the adapter filters chat, invites friends to Remote Play, and reads the game’s language', async (context) => {
  const { steam, id, run } = await setUp(context);
  const [[friend], stranger] = [steam.addFriends(id, ['Bob']), steam.account('Sam').id];
  const ask = () => JSON.parse(run('--import', 'tsx', SOCIAL_SCRIPT, friend, stranger));
  steam.persona(id, { filteredWords: ['darn'], language: 'german' });
  expect(ask()).toEqual({ language: 'german', chat: '♥♥♥♥ it, Åsa ⚾ ♥♥♥♥', invited: [true, false] });
  steam.persona(id, { filteredWords: null, hostsRemotePlay: false });
  expect(ask()).toMatchObject({ chat: 'Darn it, Åsa ⚾ darn', invited: [false, false] });
  expect([friend, stranger].map((other) => steam.persona(other).remotePlayInvites)).toEqual([[id], []]);
});

test('Practice Steam aborts the addon’s own keyboard, and leaves its own cloud read spinning', async (context) => {
  const { steam, run } = await setUp(context);
  const client = 'require("steamworks.js").init(480)';
  expect(() => run('-e', `${client}.utils.showFloatingGamepadTextInput(0, 1, 2, 3, 4)`)).toThrow(/panicked/);
  const reader = new TestProcess(
    'reader',
    [
      process.execPath,
      '-e',
      `const { cloud } = ${client}; console.log('reading'); cloud.readFile('note'); process.exit()`,
    ],
    steam.account('Ada').env,
  );
  context.onTestFinished(stopAll);
  await reader.until('its read', () => reader.lines.length);
  await expect(reader.until('the read’s end', () => false, 500)).rejects.toThrow('took over');
});
