import { message } from '@shared/text/message';
import { codec } from '../../examples/tug-of-war/game';
import type { Ports } from '../../src-main/app/ports';
import { hostOf, isSeated, knownTo, liveRun, membersOf, SessionDriver } from '../../src-main/session';

const TICKET = 'rejoin.json';

/** The example game behind the requests and the state that the soak uses. Some machines hold two players. */
export function createTugApp({ backends, openSteam, clock, random, disk, options, shell, simulation, version }: Ports) {
  const steam = openSteam({ joinRequested: () => undefined, lobbyGone: () => undefined });
  const localPlayers = options.name === 'B' ? 2 : 1;
  const pulling = new Set();
  let [backend, session, notice, desyncs, absent] = [backends.local, null, null, 0, false];
  let closing = Promise.resolve();
  const ticket = () => JSON.parse(new TextDecoder().decode(disk.read(TICKET) ?? Buffer.from('null')));

  function onUpdate(events) {
    for (const event of events) {
      if (event.type === 'desyncFound') desyncs++;
      if (event.type === 'table') {
        const { id: tableId, code } = event.after;
        const others = knownTo(event.after).filter(({ id }) => id !== backend.me);
        const watch = !isSeated(event.after, backend.me);
        disk.write(TICKET, Buffer.from(JSON.stringify({ tableId, code, others, watch })));
      }
      if (event.type === 'ended') [closing, session, notice] = [session.close(), null, message('notice.closed')];
    }
  }

  function begin(plan, connect) {
    if (session) return;
    const inputSource = (_context, _place, localIndex) => pulling.delete(localIndex);
    const config = { me: backend.me, player: options.name, localPlayers, version, codec, simulation, inputSource };
    const opened = new SessionDriver(
      { ...config, random, speed: 1, buildsRuns: shell.draws },
      plan,
      connect(),
      clock,
      onUpdate,
    );
    [session, notice] = [opened, null];
    opened.command({ type: 'setAbsent', absent });
    opened.poll();
  }

  function join({ code, watch = false, tableId = null, others = [] }) {
    if (code) begin({ to: 'join', watch, tableId }, () => backend.join(code, others));
  }

  function tableView({ table, claim, built }) {
    const person = ({ id, player, localPlayers, stage, linkLost }) => {
      const playing = table.run?.places.some((place) => place?.id === id && place.playing);
      return {
        id,
        name: player,
        localPlayers,
        linkLost,
        loading: ['building', 'receiving'].includes(stage) && !playing,
      };
    };
    const firstPlaces = table.run?.places.filter(
      (place, at, all) => all.findIndex((other) => other?.id === place?.id) === at,
    );
    return {
      ...{ code: table.code, host: hostOf(table).id, settings: table.settings, claim },
      seats: table.seats.map(person),
      watchers: table.watchers.map(person),
      knocks: table.applicants.filter(({ status }) => status === 'knocking'),
      run: table.run && { ...table.run, places: firstPlaces, load: built ? 'active' : 'building' },
    };
  }

  const command = (...commands) => session?.command(...commands);
  const setAbsent = (now) => command({ type: 'setAbsent', absent: (absent = now) });
  const table = () => session?.view.table;
  const handlers = {
    getState: () => ({
      ...{ me: backend.me, status: session?.view.status ?? 'offline', notice, desyncs, log: [] },
      table: table() ? tableView(session.view) : null,
      canRejoin: ticket() !== null,
    }),
    useBackend: ({ backend: id }) => (backend = id === 'steam' ? steam.value : backends.local),
    host: () => {
      const whoCanJoin = backend.social?.friends && shell.draws ? 'friends' : 'anyone';
      begin({ to: 'host', settings: { onHostLeave: 'auto', whoCanJoin }, data: null }, () => backend.host());
    },
    join,
    rejoin: () => join(ticket()),
    leave: () => command({ type: 'leave' }),
    start: () => {
      const id = Math.floor(random() * 2 ** 31);
      if (table() && !liveRun(table())) command({ type: 'runDealt', id, terms: { seed: id } });
    },
    toLobby: () => table()?.run?.over && command({ type: 'runCleared' }),
    setSettings: (changes) =>
      table() && command({ type: 'settingsChanged', settings: { ...table().settings, ...changes } }),
    remove: ({ id }) =>
      table() && membersOf(table()).findIndex((member) => member.id === id) > 0 && command({ type: 'remove', id }),
    makeHost: ({ id }) => command({ type: 'handOver', id }),
    claimHost: () => command({ type: 'claim' }),
    answerKnock: (answer) => command({ type: 'answerKnock', ...answer }),
    parkReady: ({ runId }) => command({ type: 'built', runId }),
    press: () => pulling.add(0),
    pick: () => pulling.add(1),
  };
  return {
    handle: async (name, payload) => ({ ok: true, value: handlers[name]?.(payload) }),
    connectLobby: () => undefined,
    attachPage: () => {
      setAbsent(false);
      return () => setAbsent(true);
    },
    close: () => {
      handlers.leave();
      return closing;
    },
  };
}
