// Prints what the game's own adapter reads from the addon: its pads at once, and then packets that it sends itself.
import { setTimeout as wait } from 'node:timers/promises';
import { connectSteam } from '../../../src-main/transport/steam/addon';

const client = connectSteam(480, {
  joinRequested: () => undefined,
  lobbyGone: () => undefined,
  sessionRequested: () => undefined,
}).value;
const pads = client.devices.readPads();
const sizes = process.argv.slice(2).map(Number);
for (const size of sizes) client.send(client.me, new Uint8Array(size).fill(7), 'reliable');
const packets = [];
while (packets.length < sizes.length) {
  const packet = client.read();
  if (packet) packets.push(packet.bytes.filter((byte) => byte === 7).length);
  else await wait(5);
}
process.stdout.write(JSON.stringify({ pads, packets, after: client.read() }), () => process.exit());
