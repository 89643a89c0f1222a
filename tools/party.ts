// Opens several players on Practice Steam: npm run party -- [2..4] [--quick] [--no-open] [game options]
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describeError } from '@shared/core/result';
import { onStopSignal } from '../src-main/shells/exit';
import { startGame, stopGame } from './children';
import { type Guest, type Party, PARTY_USAGE, planParty } from './party-plan';
import { type InviteDialog, QUICK_QUIRKS, startPracticeSteam } from './practice-steam/index';

function startGuest({ name, args }: Guest, env: Record<string, string>): ChildProcess {
  const game = startGame(args, env, ['ignore', 'pipe', 'pipe']);
  for (const input of [game.stdout, game.stderr]) {
    if (input) createInterface({ input }).on('line', (line) => console.log(`${name}: ${line}`));
  }
  return game;
}

/** Resolves to the exit code, once Ctrl-C has been pressed or every player has quit. */
async function holdParty({ guests, quick }: Party): Promise<number> {
  const interrupted = new Promise((resolve) => onStopSignal(resolve));
  const names = new Map<string | null, string>();
  const onInviteDialog = ({ from, invited }: InviteDialog): void =>
    console.log(`${names.get(from) ?? from} invited ${names.get(invited) ?? 'nobody: everyone is in that lobby'}`);
  const steam = await startPracticeSteam({ quirks: quick ? QUICK_QUIRKS : {}, deliverInvites: true, onInviteDialog });
  console.log('In one window: CHANGE MODE, PLAY CO-OP, HOST A GAME, INVITE FRIENDS, then INVITE beside a name.');
  console.log('An invite is accepted at once. The others can also press JOIN on their title screens.');
  if (!quick) console.log('As on Steam, a first link can take up to 20 s. --quick skips that wait.');
  console.log('Ctrl-C ends the party.');
  const games = guests.map((guest) => {
    const { id, env } = steam.account(guest.name);
    steam.persona(id, { friends: [...names.keys()].filter((other) => other !== null) });
    names.set(id, guest.name);
    return startGuest(guest, env);
  });
  await Promise.race([interrupted, Promise.all(games.map((game) => once(game, 'close')))]);
  await Promise.all(games.map(stopGame));
  await steam.stop();
  return games.some((game) => game.exitCode) ? 1 : 0;
}

const scratchFolder = await mkdtemp(join(tmpdir(), 'moonshot-party-'));
try {
  const plan = planParty(process.argv.slice(2), scratchFolder);
  if (!plan.ok) throw new Error(`${plan.error}\n\n${PARTY_USAGE}`);
  if (plan.value === 'help') console.log(PARTY_USAGE);
  else process.exitCode = await holdParty(plan.value);
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
} finally {
  await rm(scratchFolder, { recursive: true, force: true });
}
