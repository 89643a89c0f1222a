import { withDailyPool } from '@shared/boards/board';
import type { Payload } from '@shared/bridge/contract';
import { cleanName } from '@shared/bridge/names';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import { fail, ok, type Result } from '@shared/core/result';
import { randomUint32 } from '@shared/core/random';
import type { DrillId } from '@shared/game/content/drills';
import { endlessTermsAfter } from '@shared/game/innings';
import { PLACES } from '@shared/game/input';
import { dailySeed, dealBatters, MAX_SEED } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import { packPark } from '@shared/parks/packed';
import { hasPlayedRoutes } from '@shared/progress/records';
import { rulesTermsFor } from '@shared/progress/run-terms';
import { type Message, message } from '@shared/text/message';
import { peopleOf } from '../../derby/people';
import { type Derby, type DerbyTable, NEW_TABLE } from '../../derby/table';
import { type Command, hostOf, liveRun, memberOf, membersOf, seatedForNextRun } from '../../session';
import { soloTransport } from '../../transport/solo';
import type { Game } from '../game';
import { firstSettings } from './first-settings';
import { asHost, command, defineHandlers, type Done, refuse, withChanges } from './handlers';

const MIN_PLAYERS = 2;
const CHANGEABLE_IN_RUN = ['onHostLeave', 'whoCanJoin'];

function settingsCommands(settings: Settings, handmade?: Blueprint): Command<Derby>[] {
  const changed = { type: 'settingsChanged', settings } as const;
  return handmade ? [{ type: 'loadDocument', document: handmade }, changed] : [changed];
}

/** Only a changed park or difficulty must be unlocked: an earlier host may have set it. A handmade park has no locks. */
function merge(
  game: Game,
  current: Settings,
  { handmade, ...changes }: Payload<'setSettings'>,
): Result<Settings, Message> {
  const settings = withChanges(current, handmade ? { ...changes, park: 'handmade' } : changes);
  if (settings.park === 'handmade')
    return handmade || current.park === 'handmade' ? ok(settings) : fail(message('error.noHandmade'));
  if (settings.park === current.park && settings.difficulty === current.difficulty) return ok(settings);
  const open = game.progress.unlocks.difficulties[settings.park];
  const hardest = open.at(-1);
  if (!hardest) return fail(message('error.lockedPark'));
  if (open.includes(settings.difficulty)) return ok(settings);
  return changes.difficulty ? fail(message('error.locked')) : ok({ ...settings, difficulty: hardest });
}

function start(game: Game, table: DerbyTable, { seed, ...changes }: Payload<'start'>, drill: DrillId | null): Done {
  const { options, random, clock } = game.ports;
  const alone = peopleOf(membersOf(table)).length < MIN_PLAYERS;
  if (liveRun(table)) return refuse('error.inRun');
  if (alone && !options.dev && !game.session?.solo) return refuse('error.needPlayers');
  const settings = merge(game, table.settings, changes);
  if (!settings.ok) return settings;
  const drawn = settings.value.daily ? dailySeed(clock.dateMs()) : 1 + Math.floor(random() * MAX_SEED);
  const handmade = changes.handmade ?? game.session?.view.document;
  const park = settings.value.park === 'handmade' ? handmade && packPark(handmade) : settings.value.park;
  if (!park) return refuse('error.noHandmade');
  const { difficulty, innings, series, rules } = settings.value;
  const batters = dealBatters(peopleOf(seatedForNextRun(table, PLACES).seats).map(({ batter }) => batter));
  const { career, unlocks } = game.progress;
  // Nothing is recorded under `--dev`, so every run would be the first. A park's maker must see all of it at once.
  const firstRun = !options.dev && settings.value.park !== 'handmade' && !hasPlayedRoutes(career);
  const ruled = rulesTermsFor({ rules, drill, unlocks, firstRun });
  const terms = withDailyPool({ difficulty, innings, batters, park, seed: seed ?? drawn, ...ruled }, clock.dateMs());
  const commands = settingsCommands(settings.value, changes.handmade);
  // A run that is started with its own length of series begins a new one.
  if (series !== table.settings.series) commands.push({ type: 'game', event: { type: 'seriesRestarted' } });
  return command(game, ...commands, { type: 'runDealt', id: randomUint32(random), terms });
}

function goOn(game: Game, table: DerbyTable): Done {
  if (liveRun(table)) return refuse('error.inRun');
  const timelines = game.session?.view.timelines;
  const terms = timelines && timelines.runId === table.run?.id ? endlessTermsAfter(timelines.confirmed) : null;
  if (!terms) return refuse('error.noEndless');
  return command(game, { type: 'runDealt', id: randomUint32(game.ports.random), terms, samePlaces: true });
}

function playAlone(
  game: Game,
  first: Settings,
  { seed, trial, ...changes }: Payload<'playSolo'>,
  drill: DrillId | null,
): Done {
  if (game.session) return refuse('error.inSession');
  const settings = merge(game, first, changes);
  if (!settings.ok) return settings;
  game.sessions.begin({
    plan: { to: 'host', settings: settings.value, data: NEW_TABLE, document: changes.handmade },
    transport: soloTransport(),
    solo: true,
    alone: drill !== null,
  });
  game.runs.onTrial = trial ?? false;
  return asHost(game, (table) => start(game, table, { seed }, drill));
}

function setSettings(game: Game, table: DerbyTable, changes: Payload<'setSettings'>): Done {
  if (liveRun(table) && Object.keys(changes).some((key) => !CHANGEABLE_IN_RUN.includes(key)))
    return refuse('error.inRun');
  const settings = merge(game, table.settings, changes);
  if (!settings.ok) return settings;
  const editing = table.data.editing && !changes.handmade && settings.value.park === 'handmade';
  const edited = { type: 'game', event: { type: 'editingChanged', editing } } as const;
  return command(game, ...settingsCommands(settings.value, changes.handmade), edited);
}

/** What is done at the table between runs, most of it by the host alone. */
export const tableHandlers = defineHandlers((game) => ({
  claimHost: () => (game.session?.view.claim ? command(game, { type: 'claim' }) : refuse('error.noClaim')),
  emote: ({ emote }) =>
    game.session
      ? command(game, { type: 'sendMessage', message: { type: 'emote', emote } })
      : refuse('error.noSession'),
  setSettings: (changes) => asHost(game, (table) => setSettings(game, table, changes)),
  setTableName: ({ name }) =>
    asHost(game, () =>
      command(game, { type: 'game', event: { type: 'titleChanged', title: cleanName(name) || null } }),
    ),
  remove: ({ id }) =>
    asHost(game, (table) => {
      const known = memberOf(table, id) ?? liveRun(table)?.places.find((place) => place?.id === id);
      if (!known || id === hostOf(table).id) return fail(message('error.noSuchPlayer', { id }));
      return command(game, { type: 'remove', id });
    }),
  makeHost: ({ id }) =>
    asHost(game, ({ seats, run }) => {
      const guest = seats.slice(1).find((seat) => seat.id === id);
      if (!guest) return fail(message('error.noSuchGuest', { id }));
      const loaded = guest.stage === (run ? 'active' : 'admitted');
      return loaded && !guest.linkLost ? command(game, { type: 'handOver', id }) : refuse('error.guestNotReady');
    }),
  start: (payload) => asHost(game, (table) => start(game, table, payload, table.run?.terms.drill ?? null)),
  goOn: () => asHost(game, (table) => goOn(game, table)),
  toLobby: () =>
    asHost(game, (table) => {
      if (!table.run) return refuse('error.inLobby');
      return liveRun(table) ? refuse('error.inRun') : command(game, { type: 'runCleared' });
    }),
  playSolo: (payload) => playAlone(game, firstSettings(game), payload, null),
  playDrill: ({ drill }) =>
    game.session?.view.table?.run?.terms.drill
      ? asHost(game, (table) => start(game, table, {}, drill))
      : playAlone(game, DEFAULT_SETTINGS, {}, drill),
}));
