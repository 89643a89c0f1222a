// Prints what the game's own adapter gets from the addon: its pads at once, a refused keyboard, a cloud file, and then
// packets that it sends itself.
import { setTimeout as wait } from 'node:timers/promises';
import { inputManifestFile } from '../../../src-main/shells/steam-setup';
import { connectSteam } from '../../../src-main/steam/addon';
import { attempt } from '../../../src-shared/core/result';
import { ROOT } from '../../../tools/paths';

const events = { joinRequested: () => undefined, lobbyGone: () => undefined, sessionRequested: () => undefined };
const client = connectSteam(480, events, inputManifestFile(ROOT, false, process.platform)).value;
const pads = client.devices.readPads();
const keyboard = client.devices.showKeyboard({ x: 1, y: 2, width: 3, height: 4 });
const file = client.account.cloud && attempt(() => client.account.cloud.read('note'));
// Long enough for Steam to report a keyboard closed.
await wait(300);
const sizes = process.argv.slice(2).map(Number);
for (const size of sizes) client.send(client.me, new Uint8Array(size).fill(7), 'reliable');
const packets = [];
while (packets.length < sizes.length) {
  const packet = client.read();
  if (packet) packets.push(packet.bytes.filter((byte) => byte === 7).length);
  else await wait(5);
}
process.stdout.write(JSON.stringify({ pads, keyboard, file, packets, after: client.read() }), () => process.exit());
