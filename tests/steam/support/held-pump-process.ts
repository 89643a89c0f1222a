// Prints what the game's adapter gets from the addon while a leaderboard's call holds its callbacks, and afterwards.
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { inputManifestFile } from '../../../src-main/shells/steam-setup';
import { connectSteam } from '../../../src-main/steam/addon';
import { ROOT } from '../../../tools/paths';

const invites = [];
const events = {
  joinRequested: (id) => invites.push(id),
  lobbyGone: () => undefined,
  sessionRequested: () => undefined,
};
const { account, devices } = connectSteam(480, events, inputManifestFile(ROOT, false, process.platform)).value;
devices.readPads();
const call = account.leaderboards.find('none', false);
console.log('holding');
await once(process.stdin, 'data');
// The addon's own timer has had several chances to take the answer.
await wait(200);
const during = { held: devices.readPads()[0].held, invites: [...invites] };
const answer = call.poll();
await wait(50);
process.stdout.write(`${JSON.stringify({ during, answer, invites })}\n`, () => process.exit());
