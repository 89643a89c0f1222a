// npx tsx examples/tug-of-war/main.ts NAME [CODE] [--steam] [--loopback] [--port N] [--players N]
// With no code it hosts. Type `start` to begin a round, and press Enter to pull; a second local player types `2`.
// After a crash, start it again with the same name and any player's code.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { setTimeout as wait } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import { say } from '@shared/text/say';
import { type Plan, SessionDriver } from '../../src-main/session';
import { systemClock } from '../../src-main/shells/system-clock';
import { connectSteam } from '../../src-main/steam/addon';
import { identityOf } from '../../src-main/transport/local/identity';
import { localBackend } from '../../src-main/transport/local/local-backend';
import { nodeNetwork } from '../../src-main/transport/local/node-network';
import { openSteam } from '../../src-main/transport/steam/steam-backend';
import { codec, simulation, type Tug } from './game';

function unwrap<Value>(result: Result<Value, Message>): Value {
  if (!result.ok) throw new Error(say(result.error));
  return result.value;
}

const [flag, text] = [{ type: 'boolean', default: false }, { type: 'string' }] as const;
const options = { steam: flag, loopback: flag, port: text, players: text };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [player = 'Player', code] = positionals;
const version = 'tug-1';

// A real game keeps a random secret on disk. This one lets anyone claim a name.
const identity = identityOf(createHash('sha256').update(player).digest());
const ignore = (): undefined => undefined;
const steam = { connect: connectSteam.bind(null, 480), nowMs: systemClock.nowMs, wait };
const backend = values.steam
  ? unwrap(openSteam(steam, { joinRequested: ignore, lobbyGone: ignore }))
  : localBackend({ network: nodeNetwork(values.loopback), identity, randomBytes, version });

const pulling = new Set<number>();
const game = { codec, simulation, version, speed: 1, buildsRuns: false, random: Math.random };
const local = { me: backend.me, player, localPlayers: Number(values.players ?? 1) };
const plan: Plan<Tug> = code
  ? { to: 'join', watch: false, tableId: null }
  : { to: 'host', settings: { onHostLeave: 'auto', whoCanJoin: 'anyone' }, data: null };

let shown = '';
const session = new SessionDriver<Tug>(
  { ...game, ...local, inputSource: (_context, _place, localIndex) => pulling.delete(localIndex) },
  plan,
  code ? backend.join(unwrap(backend.readCode(code))) : backend.host(Number(values.port ?? 0)),
  systemClock,
  (events) => {
    const { status, table, timelines } = session.view;
    const ending = events.find((event) => event.type === 'ended')?.ending;
    const round = { playing: table?.run?.places.map((place) => place?.playing ?? false), over: timelines?.isOver };
    const seats = table?.seats.map((seat) => seat.player);
    const line = JSON.stringify({
      status,
      code: table?.code,
      seats,
      ...round,
      rope: timelines?.confirmed.rope,
      ending,
    });
    if (line !== shown) console.log((shown = line));
    if (ending) void session.close().then(() => process.exit());
  },
);
session.poll();

for await (const line of createInterface({ input: process.stdin })) {
  if (line !== 'start') pulling.add(Number(line || 1) - 1);
  else session.command({ type: 'runDealt', id: randomInt(2 ** 31), terms: { seed: randomInt(2 ** 31) } });
}
session.command({ type: 'leave' });
