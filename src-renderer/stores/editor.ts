import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Bridge } from '@shared/bridge/contract';
import { bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { placeObject } from '@shared/game/layout';
import { type Blueprint, isSame, type ParkObject } from '@shared/parks/blueprint';
import { ParkEditor } from '@shared/parks/editor';
import type { Edit } from '@shared/parks/edits';
import { type Preview, testSwing } from '@shared/parks/preview';
import type { Message } from '@shared/text/message';
import { usePlayLink } from './play-link';
import { blankSketch } from '../scene/editor/sketch';
import { useAppStore } from './app';
import { RestingSlider, type Work } from './resting-slider';
import { useScreenStore } from './screen';
import { useSoloStore } from './solo';

/** With nothing pointed at, test swings go round the field. */
const SWING_BEARINGS_DEG = [0, -20, 20];

/** What the editor's panels show. */
export interface EditorView {
  park: Blueprint;
  preview: Preview;
  selection: ParkObject | undefined;
  holding: boolean;
  hovering: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canPaste: boolean;
  notice: Message | null;
}

function viewOf({ park, preview, selection, held, hovered, history, clipboard, notice }: ParkEditor): EditorView {
  const { canUndo, canRedo } = history;
  const [holding, hovering, canPaste] = [held !== null, hovered !== null, clipboard !== null];
  return { park, preview, selection, holding, hovering, canUndo, canRedo, canPaste, notice };
}

function aimOf({ park, selection }: ParkEditor, toward: Point | null): number | undefined {
  const spot = toward ?? (selection && placeObject(selection, park.objects));
  return spot && bearing(HOME, spot);
}

function cycle(values: readonly number[]): () => number {
  let turn = 0;
  return () => at(values, turn++ % values.length);
}

/** The app's draft is the truth, so an edit that it refuses is taken back. */
function editSender(
  request: Bridge['request'],
  takeBack: (refusal: Message) => void,
): (edits: Edit[]) => Promise<void> {
  let unanswered = 0;
  let refusal: Message | null = null;
  return async (edits) => {
    unanswered++;
    const reply = await request('editPark', { edits });
    unanswered--;
    if (!reply.ok) refusal = reply.error;
    // Edits sent after a refused one may still change the draft.
    if (unanswered > 0 || !refusal) return;
    takeBack(refusal);
    refusal = null;
  };
}

/** Keeps a `ParkEditor` for as long as the app has a draft open, and shows it to the panels and to the stage. */
export const useEditorStore = defineStore('editor', () => {
  const [app, screens, solo, { sketch }] = [useAppStore(), useScreenStore(), useSoloStore(), usePlayLink()];
  const view = shallowRef<EditorView | null>(null);
  /** DONE was pressed with edits unsaved, and the player is being told. */
  const warning = ref(false);
  const publishing = ref(false);
  let editor: ParkEditor | null = null;
  const slider = new RestingSlider(() => act(() => null));
  const send = editSender(app.request, open);
  const nextBearingDeg = cycle(SWING_BEARINGS_DEG);

  function show(): void {
    view.value = editor && viewOf(editor);
    if (!editor) return void Object.assign(sketch, blankSketch());
    const { scene, held, selected, hovered } = editor;
    Object.assign(sketch, { locals: scene.locals, selected: held ?? selected, hovered });
  }

  function open(notice: Message | null): void {
    const park = app.state?.draft?.park;
    slider.take();
    [warning.value, publishing.value] = [false, false];
    // Back from a run on it, the same editor carries on, with its undo and its clipboard.
    const resumed = isSame(screens.onTrial?.park, park) ? screens.onTrial : null;
    editor = park ? (resumed ?? new ParkEditor(park, (edits) => void send(edits))) : null;
    if (editor) editor.notice = notice;
    show();
  }

  /** Every action goes through here, after any slider that is still coming to rest. */
  function act<Value>(work: (editor: ParkEditor) => Value): Value | undefined {
    if (!editor) return undefined;
    slider.take()?.(editor);
    const value = work(editor);
    show();
    return value;
  }

  function slide(setting: string, work: Work): void {
    if (slider.setting !== setting) act(() => null);
    slider.hold(setting, work);
  }

  function swing(toward: Point | null): void {
    act((current) => {
      const { path, result } = testSwing(current.park, aimOf(current, toward) ?? nextBearingDeg());
      [sketch.swing, current.notice] = [{ path, startMs: performance.now() }, result];
    });
  }

  /** Resolves once the app has answered for every edit, so that the draft's file and `unsaved` are up to date. */
  async function settle(): Promise<Blueprint | undefined> {
    const park = act((current) => (current.cancel(), current.park));
    await app.request('getState', {});
    return park;
  }

  /** The park becomes the pick for SOLO, or in a lobby, where it is on the table already, for the next table. */
  async function close(): Promise<void> {
    const [park, file] = [await settle(), app.state?.draft?.file];
    if (park && file && !app.state?.table) solo.pickHandmade(park, file);
    else if (file) await app.request('rememberPicks', { table: { park: 'handmade', file } });
    await app.request('closeEditor', {});
  }

  async function done(): Promise<void> {
    await settle();
    if (app.state?.draft?.unsaved) warning.value = true;
    else await close();
  }

  async function publish(): Promise<void> {
    await settle();
    publishing.value = true;
  }

  async function play(): Promise<void> {
    const trial = (screens.onTrial = editor);
    await close();
    const reply = await app.request('playSolo', { ...solo.pick, handmade: trial?.park, trial: true });
    if (reply.ok) return;
    await screens.leaveToTitle();
    act((current) => (current.notice = reply.error));
  }

  watch(
    () => Boolean(app.state?.draft),
    () => open(null),
    { flush: 'sync', immediate: true },
  );

  // A reload must not lose a name or a slider that has yet to come to rest.
  window.addEventListener('beforeunload', () => act(() => null));

  return { view, warning, publishing, act, slide, swing, done, close, play, publish };
});
