import { PLACES } from '@shared/game/input';
import { SPOT_DEAL } from '@shared/game/tuning';
import { lobbyIdOf } from '../../src-main/transport/steam/code';
import { BAD_LINKS } from '../links/bad-links';
import type { Machine } from '../support/machine';
import type { World } from '../support/world';

export interface Scene {
  world: World;
  /** Every code that has been shown, stale ones included. */
  codes: string[];
  healsAtMs: number;
  pick: <Item>(items: Item[]) => Item | undefined;
  between: (low: number, high: number) => number;
}

const isRunning = (machine: Machine) => machine.process.alive && !machine.process.frozen && !machine.quitting;
const isOffline = (machine: Machine) => isRunning(machine) && machine.status === 'offline';
const isIn = (machine: Machine) => isRunning(machine) && machine.status !== 'offline';
const isHost = (machine: Machine) => isRunning(machine) && machine.status === 'hosting';
const isDead = (machine: Machine) => !machine.process.alive;
/** The game limits lobby creations for each launch, and nobody can relaunch it as quickly as a seed does. */
const mayHost = (machine: Machine) => isOffline(machine) && machine.world.steam.lobbyCalls(machine.steamId).create < 3;
const anyone = () => true;

/** Each is a weight, whom it can happen to, and what happens. Requests may be refused, as a player's can. */
type Fault = [weight: number, who: (machine: Machine) => boolean, what: (machine: Machine, scene: Scene) => unknown];

const PEOPLE: Record<string, Fault> = {
  joins: [
    14,
    isOffline,
    (machine, { world, codes, pick }) => {
      const code = (world.random() < 0.85 && pick(world.machines.filter(isIn))?.table?.code) || pick(codes);
      return machine.try('join', { code, watch: world.random() < 0.2 });
    },
  ],
  hosts: [0.5, mayHost, (machine) => machine.try('host')],
  'opens a new table': [
    20,
    (machine) => mayHost(machine) && !machine.world.machines.some((other) => other.process.alive && other.table),
    (machine) => machine.try('host'),
  ],
  rejoins: [6, (machine) => isOffline(machine) && machine.state.canRejoin, (machine) => machine.try('rejoin')],
  continues: [
    5,
    (machine) => mayHost(machine) && machine.state.savedRun,
    (machine) => {
      // A continued run yields as a sleeper's does.
      machine.process.disturbedAtMs = machine.world.nowMs + 30_000;
      return machine.try('continueRun');
    },
  ],
  'saves and leaves': [1, isIn, (machine) => machine.try('saveAndLeave')],
  'hurries the draft': [1, isIn, (machine) => machine.try('hurryDraft')],
  leaves: [3, isIn, (machine) => machine.try('leave')],
  'leaves as host': [2, isHost, (machine) => machine.try('leave')],
  quits: [1, isIn, (machine) => machine.quit()],
  starts: [12, (machine) => isHost(machine) && machine.table.run?.over !== false, (machine) => machine.try('start')],
  'goes to the lobby': [1, isHost, (machine) => machine.try('toLobby')],
  'sets the rule': [
    2,
    isHost,
    (machine, { pick }) => machine.try('setSettings', { onHostLeave: pick(['auto', 'auto', 'claim', 'end']) }),
  ],
  removes: [0.7, isHost, (machine, { pick }) => machine.try('remove', { id: pick(machine.table.seats).id })],
  'hands the table over': [
    2,
    isHost,
    (machine, { pick }) => {
      // It may go to someone who has slept.
      machine.process.disturbedAtMs = machine.world.nowMs;
      return machine.try('makeHost', { id: pick(machine.table.seats).id });
    },
  ],
  claims: [8, (machine) => isIn(machine) && machine.table?.claim === 'open', (machine) => machine.try('claimHost')],
  pauses: [2, isIn, (machine) => machine.try('pause')],
  resumes: [3, isIn, (machine) => machine.try('resume')],
  'changes batter': [
    1,
    isIn,
    (machine, { pick }) => machine.try('setBatter', { batter: pick(['rook', 'tank', 'zip']) }),
  ],
};

const MACHINES: Record<string, Fault> = {
  crashes: [3, isIn, (machine) => machine.crash()],
  'crashes as host': [3, isHost, (machine) => machine.crash()],
  'loses its page for a while': [
    2,
    isIn,
    ({ app, process }, { between }) => {
      app.attachPage()();
      process.after(between(100, 8000), app.attachPage);
    },
  ],
  restarts: [12, isDead, (machine) => machine.start()],
  sleeps: [4, isIn, (machine, { between }) => machine.process.freeze(between(200, 7000))],
  'is suspended': [2, isIn, (machine, { between }) => machine.process.suspend(between(200, 12_000))],
  'is suspended as host': [2, isHost, (machine, { between }) => machine.process.suspend(between(3000, 12_000))],
  'has its clock jump': [2, isIn, (machine, { between }) => machine.process.jumpClock(between(-3_600_000, 3_600_000))],
};

const NETWORK: Record<string, Fault> = {
  'sees the weather change': [
    3,
    anyone,
    (_, { world, between }) => {
      world.wires.weather = {
        latencyMs: between(0, 150),
        jitterMs: between(0, 80),
        loss: between(0, 0.25),
        duplication: between(0, 0.1),
      };
    },
  ],
  'gets a slow link': [3, isIn, (machine, { world, between }) => world.wires.distanceMs.set(machine, between(0, 500))],
  ...Object.fromEntries(
    Object.entries(BAD_LINKS).map(([name, spoil]): [string, Fault] => [
      `gets a bad link (${name})`,
      [0.6, isIn, (machine, { healsAtMs }) => spoil(machine, healsAtMs)],
    ]),
  ),
  'goes deaf to someone': [3, isIn, (machine, { world, pick }) => world.wires.cutOneWay(pick(world.machines), machine)],
  'is cut off': [3, isIn, (machine, { world }) => world.wires.cut([machine], world.machines)],
  'splits the table': [
    3,
    isIn,
    (machine, { world }) => {
      const side = world.machines.filter((other) => other === machine || world.random() < 0.35);
      world.wires.cut(
        side,
        world.machines.filter((other) => !side.includes(other)),
      );
    },
  ],
  'sees the network heal': [3, anyone, (_, { world }) => world.wires.heal()],
};

const lobbyOf = ({ table }: Machine, world: World) => (table ? world.steamLobby(table.code)?.id : undefined) ?? '0';

const STEAM: Record<string, Fault> = {
  'is dropped by Steam': [
    2,
    isIn,
    (machine, { world, between }) => world.steam.dropFromLobbies(machine.steamId, between(100, 6000), between(0, 3000)),
  ],
  'loses the lobby': [1, isIn, (machine, { world }) => world.steam.destroyLobby(lobbyOf(machine, world))],
  'is made owner': [
    2,
    isIn,
    (machine, { world }) => world.steam.moveLobbyOwner(lobbyOf(machine, world), machine.steamId),
  ],
  'sets who can join': [
    1,
    isHost,
    (machine, { pick }) => machine.try('setSettings', { whoCanJoin: pick(['friends', 'anyone']) }),
  ],
  'is invited': [
    2,
    isRunning,
    async (machine, { codes, pick }) => {
      machine.app.connectLobby(lobbyIdOf(pick(codes)).value);
      const { joinRequest } = await machine.look();
      if (joinRequest && !joinRequest.ownLobby)
        await machine.try('answerJoinRequest', { serial: joinRequest.serial, answer: 'join' });
    },
  ],
  'has a call spoilt': [
    1,
    anyone,
    (machine, { world, pick }) => world.steam.spoilNextCall(machine.steamId, pick(['unanswered', 'refused'])),
  ],
};

/** Makes one thing happen to one machine, and says what it was. */
export async function injectFault(scene: Scene): Promise<string> {
  const { world, pick } = scene;
  const all = { ...PEOPLE, ...MACHINES, ...NETWORK, ...(world.backend === 'steam' ? STEAM : {}) };
  const possible = Object.entries(all).filter(([, [, who]]) => world.machines.some(who));
  let draw = world.random() * possible.reduce((total, [, [weight]]) => total + weight, 0);
  const [name, [, who, what]] = possible.find(([, [weight]]) => (draw -= weight) <= 0) ?? possible[0];
  const machine = pick(world.machines.filter(who));
  await what(machine, scene);
  return `${machine.label} ${name}`;
}

/** What players and their screens do all the time: answer knocks, steer, draft, ping, swing, and finish building the park. */
export async function playAlong({ world, between }: Scene) {
  for (const machine of world.machines.filter(isIn)) {
    const { run, knocks = [] } = machine.table ?? {};
    if (knocks.length > 0 && world.random() < 0.2)
      await machine.try('answerKnock', { id: knocks[0].id, admit: world.random() < 0.8 });
    if (!run) continue;
    if (run.load === 'building' && world.random() < 0.4) await machine.do('parkReady', { runId: run.id });
    if (world.random() < 0.5) await machine.do('stick', { x: between(-1, 1), y: between(-1, 1) });
    // One draw decides every press but the swing, so that a new kind of press does not change each seed's story.
    const luck = world.random();
    const below = (count) => Math.floor(luck * 1e6) % count;
    if (luck < 0.3) await machine.do('pick', { card: 1 });
    else if (luck < 0.4) await machine.do('pick', { card: 0, to: below(PLACES) });
    else if (luck < 0.45) await machine.do('dropPerk', { perk: 0 });
    else if (luck < 0.6) await machine.do('pingSpot', { spot: below(SPOT_DEAL.most) });
    if (world.random() < 0.1) await machine.do('press', { action: 'swing', moment: 0 });
  }
}
