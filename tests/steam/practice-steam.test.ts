import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';
import type { InviteDialog, PracticeSteam } from '../../tools/practice-steam';
import { buildShim } from '../../tools/practice-steam/build-shim';
import { SendType } from '../../tools/practice-steam/world';
import { AddonPlayer } from './support/addon-player';

const unavailable = whyUnavailable();
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 20 });
const idsOf = (...players: AddonPlayer[]) => players.map((player) => player.id).sort();

describe('the real addon on Practice Steam', () => {
  let steam: PracticeSteam;
  let launched: AddonPlayer[] = [];
  let dialogs: InviteDialog[];

  beforeEach(async ({ skip }) => {
    if (unavailable !== null) skip(unavailable);
    launched = [];
    dialogs = [];
    steam = await startPracticeSteam({
      quirks: QUICK_QUIRKS,
      seed: 480,
      onInviteDialog: (dialog) => dialogs.push(dialog),
    });
  });

  afterEach(async () => {
    await Promise.all(launched.map((player) => player.kill()));
    if (unavailable === null) await steam.stop();
  });

  function launch(name: string) {
    const player = new AddonPlayer(steam.account(name));
    launched.push(player);
    return player;
  }

  async function signIn(name: string) {
    const player = launch(name);
    await player.init();
    return player;
  }

  async function hostAndGuest() {
    const [host, guest] = await Promise.all([signIn('Ada'), signIn('Bo')]);
    const lobby = await host.host();
    await guest.join(lobby);
    await soon(() => host.members()).toEqual(idsOf(host, guest));
    return { host, guest, lobby };
  }

  test('a game knows its account and app, and sets rich presence', async () => {
    const player = await signIn('Zoë ⚾');
    const identity = await player.run(({ client }) => {
      client.localplayer.setRichPresence('status', 'At bat');
      client.localplayer.setRichPresence('inning', '1');
      client.localplayer.setRichPresence('inning');
      const { localplayer, utils, apps } = client;
      return [localplayer.getSteamId().steamId64, localplayer.getName(), utils.getAppId(), apps.currentGameLanguage()];
    });
    expect(identity).toEqual([BigInt(player.id), 'Zoë ⚾', 480, 'english']);
    expect(steam.richPresence(player.id)).toEqual({ status: 'At bat' });
  });

  test('init fails with a message while Steam is not running, and succeeds on a later try', async () => {
    const player = launch('Ada');
    steam.setSteamRunning(player.id, false);
    await expect(player.init()).rejects.toThrow(/not running/);
    steam.setSteamRunning(player.id, true);
    await player.init();
    expect(steam.isRunning(player.id)).toBe(true);
  });

  test('a game is served while the test is blocked', () => {
    const script = 'console.log(require("steamworks.js").init(480).localplayer.getName()); process.exit()';
    const env = { ...process.env, ...steam.account('second Ada', 'Ada').env };
    expect(execFileSync(process.execPath, ['-e', script], { env, encoding: 'utf8' })).toBe('Ada\n');
  });

  test('three guests join a host and read its data', async () => {
    const [host, ...guests] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map(signIn));
    const lobby = await host.host(4);
    await host.run((game) => game.lobby.mergeFullData({ P0: 'Ada', P1: 'gone soon' }));
    await Promise.all(guests.map((guest) => guest.join(lobby)));
    expect(await guests[0].run((game) => game.lobby.setData('P0', 'Bo'))).toBe(true);
    await host.run((game) => game.lobby.deleteData('P1'));

    for (const player of [host, ...guests]) {
      await soon(() => player.members()).toEqual(idsOf(host, ...guests));
      await soon(() => player.run((game) => game.lobby.getFullData())).toEqual({ p0: 'Ada' });
      const read = await player.run(({ lobby }) => [lobby.getData('P0'), lobby.getData('P1'), lobby.getMemberLimit()]);
      expect(read).toEqual(['Ada', null, 4n]);
      expect(await player.owner()).toBe(host.id);
    }
    expect(steam.lobby(lobby)).toMatchObject({ owner: host.id, data: { p0: 'Ada' } });
  });

  test('a leaver is out at once, a closed lobby refuses, and the last one out destroys it', async () => {
    const { host, guest, lobby } = await hostAndGuest();
    expect(await guest.members()).toHaveLength(2);
    await guest.run((game) => game.lobby.leave());
    expect([await guest.members(), await guest.owner()]).toEqual([[], '0']);
    await host.run((game) => game.lobby.setJoinable(false));
    await expect(guest.join(lobby)).rejects.toThrow('Failed to join lobby');
    await host.run((game) => game.lobby.leave());
    expect(steam.lobbies()).toEqual([]);
    steam.spoilNextCall(host.id, 'refused');
    await expect(host.host()).rejects.toThrow('access denied');
  });

  test('packets wait to be accepted, and arrive whole from empty to a megabyte', async () => {
    steam.setQuirks({ lossChance: 0 });
    const { host, guest } = await hostAndGuest();
    const texts = ['hello', '', 'x'.repeat(1024 * 1024), 'bye'];
    for (const text of texts) expect(await guest.send(host.id, SendType.Reliable, text)).toBe(true);
    await soon(() => host.heard()).toContainEqual({ name: 'P2PSessionRequest', remote: BigInt(guest.id) });
    expect(await host.received()).toEqual([]);

    await host.run((game, id) => game.client.networking.acceptP2PSession(BigInt(id)), guest.id);
    await soon(() => host.run((game) => game.client.networking.isP2PPacketAvailable())).toBe(5);
    await soon(() => host.received()).toEqual(texts.map((text) => ({ from: guest.id, text })));

    expect(await host.send(guest.id, SendType.Unreliable, 'y'.repeat(1201))).toBe(false);
    expect(await host.send('7', SendType.Unreliable, 'to nobody')).toBe(false);
    expect(await host.send(guest.id, SendType.Unreliable, 'y'.repeat(1200))).toBe(true);
    await soon(() => guest.received()).toEqual([{ from: host.id, text: 'y'.repeat(1200) }]);
  });

  test('the invite dialog delivers a join request to a friend outside the lobby', async () => {
    steam.setDeliverInvites(true);
    const [{ host, lobby }, friend] = await Promise.all([hostAndGuest(), signIn('Cy')]);
    await host.run((game) => game.lobby.openInviteDialog());
    await soon(() => friend.heard()).toEqual([
      { name: 'GameLobbyJoinRequested', lobby_steam_id: BigInt(lobby), friend_steam_id: BigInt(host.id) },
    ]);
    await soon(() => dialogs).toEqual([{ from: host.id, lobby, invited: friend.id }]);
  });

  test('a killed guest lingers, times out, leaves, and can start again', async () => {
    steam.setQuirks({ crashLingerMs: 3000, p2pTimeoutMs: 200 });
    const { host, guest, lobby } = await hostAndGuest();
    await guest.kill();
    await soon(() => steam.isRunning(guest.id)).toBe(false);
    expect(steam.lobby(lobby)?.members).toContain(guest.id);
    await host.send(guest.id, SendType.Reliable, 'anyone there?');
    await soon(() => host.heard()).toEqual([{ name: 'P2PSessionConnectFail', remote: BigInt(guest.id), error: 4 }]);
    await soon(() => host.members()).toEqual([host.id]);

    await (await signIn('Bo')).join(lobby);
    await soon(() => host.members()).toEqual(idsOf(host, guest));
  });

  test('a dropped host loses the lobby to its guest, hears Steam return, and keeps P2P', async () => {
    steam.setQuirks({ falseDisconnectAfterMs: null });
    const { host, guest } = await hostAndGuest();
    await host.run((game) => game.listen('SteamServersConnected'));
    steam.dropFromLobbies(host.id, 100);
    expect(await host.members()).toEqual([]);
    await soon(() => guest.owner()).toBe(guest.id);
    await soon(() => host.heard()).toEqual([{ name: 'SteamServersConnected' }]);
    await guest.send(host.id, SendType.Reliable, 'ping');
    await host.send(guest.id, SendType.Reliable, 'pong');
    await soon(() => guest.received()).toEqual([{ from: host.id, text: 'pong' }]);
  });

  test('registering SteamServersDisconnected aborts the process', async () => {
    const player = launch('Ada');
    await player.run((game) => {
      game.client = game.steamworks.init(480);
      game.listen('SteamServersDisconnected');
    });
    expect(await player.ended).toBe('SIGABRT');
    expect(player.stderr).toContain('panicked');
  });

  test('registering LobbyChatUpdate aborts the process when somebody leaves', async () => {
    const { host, guest } = await hostAndGuest();
    await host.run((game) => game.listen('LobbyChatUpdate'));
    await guest.run((game) => game.lobby.leave());
    expect(await host.ended).toBe('SIGABRT');
    expect(host.stderr).toContain('panicked');
  });

  test('a game outlives the service', async () => {
    const { host, guest } = await hostAndGuest();
    const latecomer = launch('Cy');
    await steam.stop();
    expect(await host.send(guest.id, SendType.Unreliable, 'hello?')).toBe(false);
    expect([await host.members(), await host.received()]).toEqual([[], []]);
    const answers = await guest.run(({ lobby, client }) => [lobby.setData('a', 'b'), client.localplayer.getName()]);
    expect(answers).toEqual([false, 'Bo']);
    await expect(latecomer.init()).rejects.toThrow(/not running/);
    expect(() => steam.lobbies()).toThrow('Practice Steam has stopped');
  });

  test('a game gives up on a service that never answers', async () => {
    const account = steam.account('Ada');
    const socketPath = `${account.env.PRACTICE_STEAM_SOCKET}-mute`;
    const mute = createServer((socket) => socket.resume()).listen(socketPath);
    onTestFinished(() => void mute.close());
    const player = new AddonPlayer({ ...account, env: { ...account.env, PRACTICE_STEAM_SOCKET: socketPath } });
    launched.push(player);
    await expect(player.init()).rejects.toThrow(/not running for this account/);
  });

  test('the service hangs up on nonsense and reports a bad control, and carries on', async () => {
    const socket = connect(steam.account('Ada').env.PRACTICE_STEAM_SOCKET);
    socket.write('not a frame');
    await once(socket, 'close');
    expect(() => steam.isRunning('1')).toThrow('There is no Steam account 1');
    expect(steam.isRunning((await signIn('Ada')).id)).toBe(true);
  });

  test('two builds that race leave one library', async () => {
    const cacheDir = await mkdtemp(join(tmpdir(), 'shim-cache-'));
    onTestFinished(() => rm(cacheDir, { recursive: true }));
    const [first, second] = await Promise.all([buildShim(cacheDir), buildShim(cacheDir)]);
    expect(second).toBe(first);
    expect(await readdir(cacheDir)).toEqual([basename(first)]);
    expect(await readdir(first)).toEqual(['libsteam_api.so']);
  });
});
