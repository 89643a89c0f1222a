import { MAX_WATCHERS, settingsSchema } from '@shared/bridge/settings';
import { held, IDLE, PLACES } from '@shared/game/input';
import { RULES } from '@shared/game/rules';
import { termsSchema } from '@shared/game/terms';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { applyEdits, batchSchema } from '@shared/parks/edits';
import { packPark, unpackPark } from '@shared/parks/packed';
import { type GameDefinition, hostOf, PacketCodec } from '../session';
import { readRuns, writeRuns } from './input-codec';
import { typedName } from './names';
import { reduce } from './reducer';
import { dataSchema, type Derby, messageSchema, playerSchema } from './table';

/** Moonshot Derby, as the session library sees it. */
export const DERBY: GameDefinition<Derby> = {
  rules: RULES,
  places: PLACES,
  maxWatchers: MAX_WATCHERS,
  ticksPerSecond: FRAMES_PER_SECOND,
  // A round trip of a second, with room for the stream's own intervals.
  maxLeadTicks: 72,
  input: { idle: IDLE, predictNext: held, write: writeRuns, read: readRuns },
  schemas: {
    settings: settingsSchema,
    player: playerSchema,
    terms: termsSchema,
    data: dataSchema,
    message: messageSchema,
  },
  reduce,
  describe: (table) => ({
    name: table.data.title ?? typedName(table, hostOf(table).id),
    titled: table.data.title !== null,
  }),
  document: {
    editsSchema: batchSchema,
    isShared: ({ settings }) => settings.park === 'handmade',
    apply: (park, edits) => {
      const edited = applyEdits(park, edits);
      return edited.ok ? edited.value : null;
    },
    pack: packPark,
    unpack: unpackPark,
    recover: ({ run }) => run && unpackPark(run.terms.park),
  },
};

export const DERBY_CODEC = new PacketCodec(DERBY);
