import type { Payload } from '@shared/bridge/contract';
import { cleanName } from '@shared/bridge/names';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import { fail, ok, type Result } from '@shared/core/result';
import { randomUint32 } from '@shared/core/random';
import { MAX_SEED } from '@shared/game/terms';
import { type Message, message } from '@shared/text/message';
import { t } from '@shared/text/say';
import { backToLobby, dealRun, withSettings } from '../session/series';
import { hostOf, liveRun, memberOf, membersOf, type Table } from '../session/table';
import { soloTransport } from '../transport/solo';
import type { Game } from './game';
import { type Done, type Handlers, refuse } from './handlers';

type Names = 'setBatter' | 'claimHost' | 'setSettings' | 'setTableName' | 'remove' | 'start' | 'toLobby' | 'playSolo';

const MIN_PLAYERS = 2;

function asHost(game: Game, act: (table: Table) => Done): Done {
  const view = game.visit?.view;
  if (!view?.table) return refuse('error.noSession');
  return view.status === 'hosting' ? act(view.table) : refuse('error.hostOnly');
}

function change(game: Game, edit: (table: Table) => Table): Done {
  game.visit?.command({ type: 'change', edit });
  return ok();
}

/** A pick that is not being changed stands, even if it was an earlier host who had it unlocked. */
function merge(game: Game, current: Settings, changes: Partial<Settings>): Result<Settings, Message> {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...current, ...Object.fromEntries(given) };
  const repicked = (['park', 'difficulty'] as const).some((key) => settings[key] !== current[key]);
  const locked = repicked && !game.progress.difficultiesOf(settings.park).includes(settings.difficulty);
  return locked ? fail(message('error.locked')) : ok(settings);
}

function start(game: Game, table: Table, { seed, ...changes }: Payload<'start'>): Done {
  const { options, random } = game.ports;
  if (liveRun(table)) return refuse('error.inRun');
  if (membersOf(table).length < MIN_PLAYERS && !options.dev && !game.visit?.outing.solo)
    return refuse('error.needPlayers');
  const settings = merge(game, table.settings, changes);
  if (!settings.ok) return settings;
  const [runId, runSeed] = [randomUint32(random), seed ?? 1 + Math.floor(random() * MAX_SEED)];
  return change(game, (draft) => dealRun(withSettings(draft, settings.value), runId, runSeed));
}

function setSettings(game: Game, table: Table, changes: Partial<Settings>): Done {
  if (liveRun(table) && Object.keys(changes).some((key) => key !== 'onHostLeave')) return refuse('error.inRun');
  const settings = merge(game, table.settings, changes);
  return settings.ok ? change(game, (draft) => withSettings(draft, settings.value)) : settings;
}

/** What is done at the table between runs, most of it by the host alone. */
export function tableHandlers(game: Game): Handlers<Names> {
  return {
    setBatter: ({ batter }) => {
      const table = game.visit?.view.table;
      if (table && liveRun(table) && game.visit?.view.status !== 'watching') return refuse('error.inRun');
      game.progress.setBatter(batter);
      game.visit?.command({ type: 'setBatter', batter });
      return ok();
    },
    claimHost: () => {
      if (!game.visit?.view.claim) return refuse('error.noClaim');
      game.visit.command({ type: 'claim' });
      return ok();
    },
    setSettings: (changes) => asHost(game, (table) => setSettings(game, table, changes)),
    setTableName: ({ name: text }) =>
      asHost(game, (table) => {
        const name = cleanName(text) || t('name.table', { name: hostOf(table).name });
        return change(game, (draft) => ({ ...draft, name }));
      }),
    remove: ({ id }) =>
      asHost(game, (table) => {
        const known = memberOf(table, id) ?? liveRun(table)?.places.find((place) => place?.id === id);
        if (!known || id === hostOf(table).id) return fail(message('error.noSuchPlayer', { id }));
        game.visit?.command({ type: 'remove', id });
        return ok();
      }),
    start: (payload) => asHost(game, (table) => start(game, table, payload)),
    toLobby: () =>
      asHost(game, (table) => {
        if (!table.run) return refuse('error.inLobby');
        return liveRun(table) ? refuse('error.inRun') : change(game, backToLobby);
      }),
    playSolo: ({ seed, ...changes }) => {
      if (game.visit) return refuse('error.inSession');
      const settings = merge(game, DEFAULT_SETTINGS, changes);
      if (!settings.ok) return settings;
      game.begin({ plan: { to: 'host', settings: settings.value }, transport: soloTransport(), solo: true });
      return asHost(game, (table) => start(game, table, { seed }));
    },
  };
}
