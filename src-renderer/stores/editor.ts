import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import { bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { plazaEdgeFt } from '@shared/game/field';
import { layoutOf, placeObject } from '@shared/game/layout';
import { type Blueprint, isSame, type ParkObject } from '@shared/parks/blueprint';
import { ParkEditor } from '@shared/parks/editor';
import type { Edit } from '@shared/parks/edits';
import { type Preview, testSwing } from '@shared/parks/preview';
import type { Message } from '@shared/text/message';
import { usePlayLink } from '../components/play/link';
import { blankSketch } from '../scene/editor/sketch';
import { useAppStore } from './app';
import { useScreenStore } from './screen';

/** A slider's value becomes an edit, and so a write to the disk, once it has rested this long. */
const SLIDER_REST_MS = 250;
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

/** Keeps a `ParkEditor` for as long as the app has a draft open, and shows it to the panels and to the stage. */
export const useEditorStore = defineStore('editor', () => {
  const [app, screens, { sketch }] = [useAppStore(), useScreenStore(), usePlayLink()];
  const view = shallowRef<EditorView | null>(null);
  let editor: ParkEditor | null = null;
  let waiting: { setting: string; work: (editor: ParkEditor) => void; timer: number } | null = null;
  let swings = 0;
  let unanswered = 0;
  let refusal: Message | null = null;

  function show(): void {
    view.value = editor && viewOf(editor);
    if (!editor) return void Object.assign(sketch, blankSketch());
    const { scene, held, selected, hovered } = editor;
    Object.assign(sketch, { locals: scene.locals, selected: held ?? selected, hovered });
  }

  function open(notice: Message | null): void {
    const park = app.state?.draft?.park;
    clearTimeout(waiting?.timer);
    waiting = null;
    // Back from a run on it, the same editor carries on, with its undo and its clipboard.
    const resumed = isSame(screens.onTrial?.park, park) ? screens.onTrial : null;
    editor = park ? (resumed ?? new ParkEditor(park, (edits) => void send(edits))) : null;
    if (editor) editor.notice = notice;
    show();
  }

  /** The app's draft is the truth, so an edit that it refuses is taken back. */
  async function send(edits: Edit[]): Promise<void> {
    unanswered++;
    const reply = await app.request('editPark', { edits });
    unanswered--;
    if (!reply.ok) refusal = reply.error;
    // Edits sent after a refused one may still change the draft.
    if (unanswered > 0 || !refusal) return;
    open(refusal);
    refusal = null;
  }

  /** Every action goes through here, after any slider that is still coming to rest. */
  function act<Value>(work: (editor: ParkEditor) => Value): Value | undefined {
    if (!editor) return undefined;
    const earlier = waiting;
    waiting = null;
    clearTimeout(earlier?.timer);
    earlier?.work(editor);
    const value = work(editor);
    show();
    return value;
  }

  function slide(setting: string, work: (editor: ParkEditor) => void): void {
    if (waiting?.setting !== setting) act(() => null);
    clearTimeout(waiting?.timer);
    waiting = { setting, work, timer: window.setTimeout(() => act(() => null), SLIDER_REST_MS) };
  }

  function swing(toward: Point | null): void {
    act((current) => {
      const { park, selection } = current;
      const spot = toward ?? (selection && placeObject(selection, park.objects));
      const aimDeg = spot ? bearing(HOME, spot) : at(SWING_BEARINGS_DEG, swings++ % SWING_BEARINGS_DEG.length);
      const { path, result } = testSwing(park, aimDeg);
      [sketch.swing, current.notice] = [{ path, startMs: performance.now() }, result];
    });
  }

  /** The park becomes the pick for SOLO. In a lobby it is the table's already. */
  async function close(): Promise<void> {
    const park = act((current) => (current.cancel(), current.park));
    if (park && !app.state?.table) screens.pickForSolo(park);
    await app.request('closeEditor', {});
  }

  async function play(): Promise<void> {
    screens.onTrial = editor;
    await close();
    const reply = await app.request('playSolo', screens.soloPick);
    if (reply.ok) return;
    await screens.leaveToTitle();
    act((current) => (current.notice = reply.error));
  }

  function farthestFt(): number {
    return editor ? plazaEdgeFt(layoutOf({ ...editor.park, objects: [] })) : 0;
  }

  watch(
    () => Boolean(app.state?.draft),
    () => open(null),
    { flush: 'sync', immediate: true },
  );

  return { view, act, slide, swing, close, play, farthestFt };
});
