import type { ParkListing } from '@shared/bridge/parks';
import { fail, ok } from '@shared/core/result';
import type { Blueprint } from '@shared/parks/blueprint';
import { applyEdits, type Edit } from '@shared/parks/edits';
import { message } from '@shared/text/message';
import type { ShelfEntry } from '../../profile/park-shelf';
import { withSettings } from '../../session/series';
import type { Table } from '../../session/table';
import type { Game } from '../game';
import { asHost, type Done, type Handlers, refuse } from './handlers';

type Names = 'listParks' | 'readPark' | 'keepPark' | 'deletePark' | 'openEditor' | 'editPark' | 'closeEditor';

function listing({ file, park }: ShelfEntry): ParkListing {
  if (!park.ok) return { file, problem: park.error };
  const { name, palette, objects } = park.value;
  return { file, name, palette, objects: objects.length };
}

/** In a lobby, the park becomes the table's scene, and everyone there watches. */
function openEditor(game: Game, park: Blueprint): Done {
  const open = (): Done => {
    game.draft = { park, file: game.parks.find(park) };
    return ok();
  };
  if (!game.visit) return open();
  return asHost(game, ({ run }) => {
    if (run) return refuse('error.inRun');
    const edit = (table: Table): Table =>
      withSettings({ ...table, editing: true }, { ...table.settings, park: 'handmade' });
    game.visit?.command({ type: 'change', edit, handmade: park });
    return open();
  });
}

/** An edit that cannot be saved still stands, so that the park can be played and exported. */
function editPark(game: Game, edits: Edit[]): Done {
  const { draft } = game;
  if (!draft) return refuse('error.notEditing');
  const park = applyEdits(draft.park, edits);
  if (!park.ok) return fail(message('error.badEdit', { problem: park.error }));
  const saved = game.parks.write(park.value, draft.file);
  if (!saved.ok) game.log.add(saved.error, true);
  game.draft = { park: park.value, file: saved.ok ? saved.value : draft.file };
  game.visit?.command({ type: 'editScene', edits });
  return ok();
}

/** The player's own parks, and the editor. */
export function parkHandlers(game: Game): Handlers<Names> {
  const { parks } = game;
  return {
    listParks: () => {
      const listed = parks.list();
      return listed.ok ? ok(listed.value.map(listing)) : listed;
    },
    readPark: ({ file }) => parks.read(file),
    keepPark: ({ park }) => {
      const file = parks.find(park);
      return file === null ? parks.write(park, null) : ok(file);
    },
    deletePark: ({ file }) => {
      if (game.draft?.file === file) game.draft = { ...game.draft, file: null };
      return parks.remove(file);
    },
    openEditor: ({ park }) => openEditor(game, park),
    editPark: ({ edits }) => editPark(game, edits),
    closeEditor: () => {
      game.draft = null;
      game.visit?.command({ type: 'change', edit: (table) => (table.editing ? { ...table, editing: false } : table) });
      return ok();
    },
  };
}
