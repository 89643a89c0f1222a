import type { Payload, Reply } from '@shared/bridge/contract';
import type { ParkDraft } from '@shared/bridge/parks';
import type { Picks } from '@shared/bridge/picks';
import { WORKSHOP_FILE_PREFIX } from '@shared/bridge/workshop';
import { fail, ok } from '@shared/core/result';
import { type Blueprint, isSame } from '@shared/parks/blueprint';
import { applyEdits, type Edit, editsBetween } from '@shared/parks/edits';
import { idOf, isSameDesign, stamped } from '@shared/parks/identity';
import { PARK_EXTENSION } from '@shared/parks/park-file';
import { frontierOf } from '@shared/progress/unlocks';
import { message } from '@shared/text/message';
import type { Game } from '../game';
import { ParkLibrary } from '../park-library';
import { asHost, command, defineHandlers, type Done, refuse } from './handlers';

/** In a lobby, the park becomes the table's scene, and everyone there watches. */
function openEditor(game: Game, library: ParkLibrary, given: Blueprint, file: string | null): Done {
  const park = stamped(given, { id: library.freeId(given, file) });
  const open = (): Done => {
    game.draft = { park, file, unsaved: game.parks.isUnsaved(file) };
    return ok();
  };
  if (!game.session) return open();
  return asHost(game, ({ run, settings }) => {
    if (run) return refuse('error.inRun');
    game.session?.command(
      { type: 'loadDocument', document: park },
      { type: 'settingsChanged', settings: { ...settings, park: 'handmade' } },
      { type: 'game', event: { type: 'editingChanged', editing: true } },
    );
    return open();
  });
}

/** A file that is named has to hold the park, so that edits never overwrite some other one. */
function fileToEdit(
  game: Game,
  library: ParkLibrary,
  { park, file }: Payload<'openEditor'>,
  last: ParkDraft | null,
): string | null {
  // Back from a run on it, the editor goes on with the same one of two equal files.
  const likely = file ?? (isSame(last?.park, park) ? last?.file : null);
  const held = likely ? game.parks.read(likely) : null;
  return likely && held?.ok && isSameDesign(held.value, park) ? likely : library.find(park);
}

/** An edit that cannot be saved still stands: the park can be played and exported, and the write is tried again. */
function editPark(game: Game, library: ParkLibrary, edits: Edit[]): Done {
  const { draft, parks } = game;
  if (!draft) return refuse('error.notEditing');
  const park = applyEdits(draft.park, edits);
  if (!park.ok) return fail(message('error.badEdit', { problem: park.error }));
  const free = draft.file === null ? parks.freeFile() : ok(draft.file);
  const file = free.ok ? free.value : `park-${idOf(draft.park)}${PARK_EXTENSION}`;
  game.draft = { ...draft, park: park.value, file };
  parks.stage({ file, park: library.dated(park.value) });
  game.writes.attempt(`park ${file}`, () => {
    const failure = parks.flush(file);
    if (game.draft?.file === file) game.draft = { ...game.draft, unsaved: failure !== null };
    return failure;
  });
  return command(game, { type: 'editDocument', edits });
}

/** The park's new date is sent to the table only now, which keeps it out of every edit's packet. */
function closeEditor(game: Game): Done {
  const { draft, session } = game;
  const saved = draft?.file ? game.parks.read(draft.file) : null;
  const edits = draft && saved?.ok ? editsBetween(draft.park, stamped(draft.park, { edited: saved.value.edited })) : [];
  if (edits.length > 0) session?.command({ type: 'editDocument', edits });
  game.draft = null;
  return command(game, { type: 'game', event: { type: 'editingChanged', editing: false } });
}

/** If this player's lobby is on `park`, it goes on to `next`, or with none to their furthest map. */
function replaceAtTable(game: Game, park: Blueprint, next?: Blueprint): void {
  const view = game.session?.view;
  if (view?.status !== 'hosting' || view.table?.settings.park !== 'handmade' || view.table.run) return;
  if (game.draft || !view.document || !isSameDesign(view.document, park)) return;
  const settings = { ...view.table.settings, ...frontierOf(game.progress.career) };
  game.session?.command(next ? { type: 'loadDocument', document: next } : { type: 'settingsChanged', settings });
}

function keepPark(game: Game, library: ParkLibrary, park: Blueprint): Reply<'keepPark'> {
  const found = library.match(park);
  const kept = library.keep(park, found);
  if (kept.ok && found.match === 'newer') replaceAtTable(game, found.own.park, park);
  return kept;
}

function deletePark(game: Game, file: string): Done {
  const park = game.parks.read(file);
  const removed = game.parks.remove(file, game.ports.clock.dateMs());
  if (!removed.ok) return removed;
  if (game.draft?.file === file) game.draft = { ...game.draft, file: null, unsaved: false };
  const unpicked = <Pick extends Picks['solo']>(pick: Pick): Pick =>
    pick.file === file ? { ...pick, file: null } : pick;
  game.progress.rememberPicks(({ mode, solo, table }) => ({ mode, solo: unpicked(solo), table: unpicked(table) }));
  if (park.ok) replaceAtTable(game, park.value);
  return ok();
}

/** The player's own parks, and the editor. */
export const parkHandlers = defineHandlers((game) => {
  const { parks } = game;
  const library = new ParkLibrary(parks, game.ports);
  let lastDraft: ParkDraft | null = null;
  return {
    listParks: () => parks.list(),
    readPark: ({ file }) =>
      file.startsWith(WORKSHOP_FILE_PREFIX)
        ? game.workshop.subscriptions.read(file.slice(WORKSHOP_FILE_PREFIX.length))
        : parks.read(file),
    matchPark: ({ park }) => ok(library.match(park).match),
    keepPark: ({ park }) => keepPark(game, library, park),
    addPark: ({ park }) => library.add(park),
    deletePark: ({ file }) => deletePark(game, file),
    listDeletedParks: () => parks.listDeleted(),
    restorePark: ({ file }) => library.restore(file),
    openEditor: (payload) => openEditor(game, library, payload.park, fileToEdit(game, library, payload, lastDraft)),
    editPark: ({ edits }) => editPark(game, library, edits),
    closeEditor: () => {
      lastDraft = game.draft;
      return closeEditor(game);
    },
  };
});
