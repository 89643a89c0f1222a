import type { Payload } from '@shared/bridge/contract';
import { cleanName } from '@shared/bridge/names';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import { fail, ok, type Result } from '@shared/core/result';
import { randomUint32 } from '@shared/core/random';
import type { DrillId } from '@shared/game/content/drills';
import { NEWEST_RULES } from '@shared/game/rules';
import { dailySeed, MAX_SEED } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import { packPark } from '@shared/parks/packed';
import { type Message, message } from '@shared/text/message';
import { defaultTableName } from '../../session/roster';
import { backToLobby, dealRun, withSettings } from '../../session/series';
import { hostOf, liveRun, memberOf, membersOf, type Table } from '../../session/table';
import { soloTransport } from '../../transport/solo';
import type { Game } from '../game';
import { asHost, type Done, type Handlers, refuse, withChanges } from './handlers';

type Names = 'claimHost' | 'setSettings' | 'setTableName' | 'remove' | 'start' | 'toLobby' | 'playSolo' | 'playDrill';

const MIN_PLAYERS = 2;
const CHANGEABLE_IN_RUN = ['onHostLeave', 'whoCanJoin'];

function change(game: Game, edit: (table: Table) => Table, handmade?: Blueprint): Done {
  game.visit?.command({ type: 'change', edit, handmade });
  return ok();
}

/** A pick that is not being changed stands, even if an earlier host had it unlocked. A handmade park has no locks. */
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

function start(game: Game, table: Table, { seed, ...changes }: Payload<'start'>, drill: DrillId | null): Done {
  const { options, random, clock } = game.ports;
  const alone = membersOf(table).length < MIN_PLAYERS;
  if (liveRun(table)) return refuse('error.inRun');
  if (alone && !options.dev && !game.visit?.outing.solo) return refuse('error.needPlayers');
  const settings = merge(game, table.settings, changes);
  if (!settings.ok) return settings;
  const drawn = settings.value.daily ? dailySeed(clock.dateMs()) : 1 + Math.floor(random() * MAX_SEED);
  const handmade = changes.handmade ?? game.visit?.view.handmade;
  const park = settings.value.park === 'handmade' ? handmade && packPark(handmade) : settings.value.park;
  if (!park) return refuse('error.noHandmade');
  const terms = { park, seed: seed ?? drawn, perks: drill ? [] : game.progress.unlocks.perks, drill, ...NEWEST_RULES };
  const runId = randomUint32(random);
  return change(
    game,
    (draft) => dealRun(withSettings({ ...draft, editing: false }, settings.value), runId, terms),
    changes.handmade,
  );
}

function playAlone(game: Game, first: Settings, { seed, ...changes }: Payload<'start'>, drill: DrillId | null): Done {
  if (game.visit) return refuse('error.inSession');
  const settings = merge(game, first, changes);
  if (!settings.ok) return settings;
  game.begin({
    plan: { to: 'host', settings: settings.value, handmade: changes.handmade },
    transport: soloTransport(),
    solo: true,
  });
  return asHost(game, (table) => start(game, table, { seed }, drill));
}

function setSettings(game: Game, table: Table, changes: Payload<'setSettings'>): Done {
  if (liveRun(table) && Object.keys(changes).some((key) => !CHANGEABLE_IN_RUN.includes(key)))
    return refuse('error.inRun');
  const settings = merge(game, table.settings, changes);
  if (!settings.ok) return settings;
  const editing = table.editing && !changes.handmade && settings.value.park === 'handmade';
  return change(game, (draft) => ({ ...draft, editing, settings: settings.value }), changes.handmade);
}

/** What is done at the table between runs, most of it by the host alone. */
export function tableHandlers(game: Game): Handlers<Names> {
  return {
    claimHost: () => {
      if (!game.visit?.view.claim) return refuse('error.noClaim');
      game.visit.command({ type: 'claim' });
      return ok();
    },
    setSettings: (changes) => asHost(game, (table) => setSettings(game, table, changes)),
    setTableName: ({ name: text }) =>
      asHost(game, (table) => {
        const name = cleanName(text) || defaultTableName(hostOf(table));
        return change(game, (draft) => ({ ...draft, name }));
      }),
    remove: ({ id }) =>
      asHost(game, (table) => {
        const known = memberOf(table, id) ?? liveRun(table)?.places.find((place) => place?.id === id);
        if (!known || id === hostOf(table).id) return fail(message('error.noSuchPlayer', { id }));
        game.visit?.command({ type: 'remove', id });
        return ok();
      }),
    start: (payload) => asHost(game, (table) => start(game, table, payload, table.run?.terms.drill ?? null)),
    toLobby: () =>
      asHost(game, (table) => {
        if (!table.run) return refuse('error.inLobby');
        return liveRun(table) ? refuse('error.inRun') : change(game, backToLobby);
      }),
    playSolo: (payload) => playAlone(game, game.firstSettings, payload, null),
    playDrill: ({ drill }) =>
      game.visit?.view.table?.run?.terms.drill
        ? asHost(game, (table) => start(game, table, {}, drill))
        : playAlone(game, DEFAULT_SETTINGS, {}, drill),
  };
}
