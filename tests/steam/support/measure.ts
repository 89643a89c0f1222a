// Prints the figures in docs/practice-steam.md: npx tsx tests/steam/support/measure.ts
import { QUICK_QUIRKS, startPracticeSteam } from '../../../tools/practice-steam';
import { TestTable } from '../../../tools/practice-steam/model/test-table';
import { DEFAULT_QUIRKS, SendType } from '../../../tools/practice-steam/world';
import { AddonPlayer, type Game } from './addon-player';

const LOAD_MS = 5000;

// These two run in a player's process, where an inner function with a name would need a helper that only tsx has.
function timeCalls({ client: { networking }, lobby }: Game, peer: string) {
  const id = BigInt(peer);
  const data = Buffer.alloc(64);
  const calls: [string, () => unknown][] = [
    ['isP2PPacketAvailable', () => networking.isP2PPacketAvailable()],
    ['readP2PPacket, empty', () => networking.readP2PPacket(16384)],
    ['getMembers', () => lobby.getMembers()],
    ['send, unreliable', () => networking.sendP2PPacket(id, 0, data)],
    ['send, reliable', () => networking.sendP2PPacket(id, 2, data)],
  ];
  return calls.map(([name, call]) => {
    const startMs = performance.now();
    for (let count = 0; count < 2000; count++) {
      try {
        call();
      } catch {
        // Throwing is how an empty queue answers, and part of its cost.
      }
    }
    return `${name}: ${((performance.now() - startMs) / 2).toFixed(1)} µs`;
  });
}

async function play({ client: { networking }, lobby }: Game, peers: string[], durationMs: number) {
  const counts = { ticks: 0, received: 0 };
  const timer = setInterval(() => {
    counts.ticks++;
    lobby.getMembers();
    for (const peer of peers) networking.sendP2PPacket(BigInt(peer), 0, Buffer.alloc(64));
    try {
      while (networking.readP2PPacket(16384)) counts.received++;
    } catch {
      // The queue is empty.
    }
  }, 1);
  await new Promise((resolve) => setTimeout(resolve, durationMs));
  clearInterval(timer);
  return counts;
}

const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
const players = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => new AddonPlayer(steam.account(name)));
try {
  await Promise.all(players.map((player) => player.init()));
  const lobby = await players[0].host();
  await Promise.all(players.slice(1).map((player) => player.join(lobby)));
  const peersOf = (player: AddonPlayer) => players.filter((other) => other !== player).map(({ id }) => id);
  const cpuBefore = process.cpuUsage();
  const counts = await Promise.all(players.map((player) => player.run(play, peersOf(player), LOAD_MS)));
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(`in ${LOAD_MS} ms:`, counts, `service: ${Math.round((user + system) / LOAD_MS / 10)}% of a core`);
  await players[0].received();
  console.log(await players[0].run(timeCalls, players[1].id));
} finally {
  await Promise.all(players.map((player) => player.kill()));
  await steam.stop();
}

const table = new TestTable(DEFAULT_QUIRKS);
const data = new Uint8Array(64);
table.world.networking.acceptP2PSession(table.bo, table.ada);
const startMs = performance.now();
for (let count = 0; count < 1_000_000; count++) {
  table.world.networking.sendP2PPacket(table.ada, table.bo, SendType.Unreliable, data);
  table.wait(1);
  table.readAll(table.bo);
}
console.log(`in-process send, advance and read: ${((performance.now() - startMs) / 1000).toFixed(2)} µs`);
