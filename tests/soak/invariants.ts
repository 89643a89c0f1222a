import assert from 'node:assert/strict';
import type { Machine } from '../support/machine';
import type { World } from '../support/world';
import type { FrameLog } from './frame-log';

const ids = (people) => people.flatMap((person) => (person ? [person.id] : []));
const running = (world: World) => world.machines.filter((machine) => machine.process.alive);

/** What must hold at every moment. */
export function assertInvariants(world: World) {
  for (const { label, table, state } of running(world)) {
    assert.equal(state.desyncs, 0, `${label} went out of step`);
    for (const people of table ? [ids([...table.seats, ...table.watchers]), ids(table.run?.places ?? [])] : []) {
      assert.equal(new Set(people).size, people.length, `${label} shows someone in two seats`);
    }
  }
}

/** Two halves of a table can find each other through the same Steam lobby, or an address that is still someone's. */
function canMeet(world: World, host: Machine, other: Machine) {
  // A host never yields to someone whom it has removed.
  if (host.listing.removed.includes(other.id) && other.listing.removed.includes(host.id)) return false;
  if (world.backend === 'steam' && host.table.code === other.table.code) return true;
  // Guests do not answer a removed player, who can therefore find their table only through its host.
  const theirs = other.listing.removed.includes(host.id)
    ? [other]
    : running(world).filter((machine) => machine.table?.host === other.id);
  // On Steam, a table takes no packet from someone outside its lobby whom it has never seated.
  const isKnown = other.listing.known.some(({ id }) => host.listing.present.includes(id));
  if (world.backend === 'steam' && !isKnown) return false;
  const isAt = (machine, address) => address === null || machine.network.listeners.has(Number(address.split(':')[1]));
  return host.listing.known.some(({ id, address }) =>
    theirs.some((machine) => machine.id === id && isAt(machine, address)),
  );
}

function tableFault(world: World, host: Machine, frameLog: FrameLog, before: Map<Machine, number>) {
  const { seats, watchers, run, code } = host.table;
  const followers = running(world).filter((machine) => machine.table?.host === host.id);
  if (
    ids([...seats, ...watchers])
      .sort()
      .join() !== ids(followers).sort().join()
  )
    return `${host.label}’s roster is not who is there`;
  const view = ({ table }) =>
    JSON.stringify([ids(table.seats), ids(table.watchers), table.code, table.run?.id, table.settings]);
  const differing = followers.find((machine) => view(machine) !== view(host));
  if (differing) return `${differing.label} shows another table than ${host.label}`;
  const loading = [...seats, ...watchers].find((member) => member.loading || member.linkLost);
  if (loading) return `${loading.name} is still loading or lost`;
  const isWell = (machine) =>
    run.over ? frameLog.hasResult(machine) : frameLog.steps.get(machine) > (before.get(machine) ?? 0);
  const stuck = run && followers.find((machine) => !isWell(machine));
  if (stuck) return `${stuck.label}’s run stands still, with no result`;
  if (world.backend !== 'steam') return null;
  const occupants = seats.flatMap(({ id, localPlayers = 1 }) => Array(localPlayers).fill(id));
  const names = [0, 1, 2, 3].map(
    (seat) => world.machines.find(({ steamId }) => steamId === occupants[seat])?.name ?? null,
  );
  if (world.seatKeys(code).join() !== names.join()) return `the metadata says ${world.seatKeys(code)}, not ${names}`;
  const outside = followers.find((machine) => !world.steamLobby(code).members.includes(machine.id));
  return outside ? `${outside.label} is not in the Steam lobby` : null;
}

/** Why the healed world is not yet in agreement, or null if it is. `before` is the frame log's steps a moment ago. */
export function disagreement(world: World, frameLog: FrameLog, before: Map<Machine, number>) {
  const machines = running(world);
  const unsettled = machines.find(({ status }) => !['offline', 'hosting', 'joined', 'watching'].includes(status));
  if (unsettled) return `${unsettled.label} is still ${unsettled.status}`;
  const unexplained = machines.find((machine) => machine.status === 'offline' && machine.transport && !machine.notice);
  if (unexplained) return `${unexplained.label} is out with no reason on screen`;
  const hosts = machines.filter((machine) => machine.status === 'hosting');
  const orphan = machines.find((machine) => machine.table && !hosts.some((host) => host.id === machine.table.host));
  if (orphan) return `${orphan.label} follows nobody`;
  for (const host of hosts) {
    const rival = hosts.find(
      (other) => other !== host && other.listing.id === host.listing.id && canMeet(world, host, other),
    );
    if (rival) return `${host.label} and ${rival.label} both host`;
    const fault = tableFault(world, host, frameLog, before);
    if (fault) return fault;
  }
  return null;
}

/** Once every app is closed. Steam's callback pump is the one timer that cannot be stopped. */
export function assertNothingLeaked(world: World) {
  for (const { label, process, network, steamId } of running(world)) {
    assert.equal(process.timers, world.backend === 'steam' ? 1 : 0, `${label} left a timer`);
    assert.equal(network.openCount, 0, `${label} left a socket`);
    assert.ok(!world.steam.lobbies().some(({ members }) => members.includes(steamId)), `${label} stayed in a lobby`);
  }
}
