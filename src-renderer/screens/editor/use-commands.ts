import { onScopeDispose } from 'vue';
import type { Point } from '@shared/core/geometry';
import { placeObject } from '@shared/game/layout';
import { RANGES } from '@shared/parks/editor-limits';
import type { Parts } from '@shared/parks/prefabs';
import { isSlider, isTextField } from '../../input/controls';
import { inHand } from '../../input/in-hand';
import { sendEscape } from '../../input/menu-actions';
import { PAD } from '../../input/pad-layout';
import { pads } from '../../input/pad-polling';
import { printedKey } from '../../input/printed-key';
import { typingInto } from '../../input/typing';
import { useEditorStore } from '../../stores/editor';
import { type EditorCamera, ZOOM_STEP } from './use-camera';
import type { Cursor } from './use-cursor';

type Command =
  | ('use' | 'cursor' | 'turnLeft' | 'turnRight' | 'remove' | 'zoomIn' | 'zoomOut' | 'swing')
  | ('undo' | 'redo' | 'copy' | 'paste');
export type Commands = Record<Command, () => void> & { take: (parts: Parts) => void };
type Bindings<Key extends string | number> = Partial<Record<Key, Command>>;

/** By position, as in play. */
const KEYS: Bindings<string> = {
  KeyF: 'cursor',
  KeyQ: 'turnLeft',
  KeyE: 'turnRight',
  KeyT: 'swing',
};
/** On a slider these look like a way to clear its value, so there they do nothing. */
const ERASERS: Bindings<string> = { Delete: 'remove', Backspace: 'remove' };
/** By what is printed on them, as in every program. */
const SIGNS: Bindings<string> = { '+': 'zoomIn', '=': 'zoomIn', '-': 'zoomOut' };
const WITH_CONTROL: Bindings<string> = { z: 'undo', y: 'redo', c: 'copy', v: 'paste' };
const BUTTONS: Bindings<number> = {
  [PAD.y]: 'cursor',
  [PAD.x]: 'remove',
  [PAD.lt]: 'zoomOut',
  [PAD.rt]: 'zoomIn',
  [PAD.view]: 'undo',
};
/** These belong to the menus until the cursor is out. */
const CURSOR_KEYS: Bindings<string> = { Enter: 'use', NumpadEnter: 'use', Space: 'use' };
const CURSOR_BUTTONS: Bindings<number> = { [PAD.a]: 'use', [PAD.lb]: 'turnLeft', [PAD.rb]: 'turnRight' };

function commandOfKey(event: KeyboardEvent, cursorOut: boolean): Command | undefined {
  const focused = document.activeElement;
  if (event.defaultPrevented || event.altKey || isTextField(focused)) return;
  if (!event.ctrlKey && !event.metaKey) {
    const byCode = { ...KEYS, ...(!isSlider(focused) && ERASERS), ...(cursorOut && CURSOR_KEYS) };
    return SIGNS[printedKey(event)] ?? byCode[event.code];
  }
  const command = WITH_CONTROL[printedKey(event)];
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

function bind(commands: Commands, cursor: Cursor): void {
  const store = useEditorStore();
  const isCovered = (): boolean => typingInto.value !== null || store.warning || store.publishing;
  function onKey(event: KeyboardEvent): void {
    if (isCovered()) return;
    const command = commandOfKey(event, cursor.out.value);
    if (command) event.preventDefault();
    if (command && !event.repeat) commands[command]();
  }
  window.addEventListener('keydown', onKey);
  const stopPads = pads.listen({
    press(button) {
      if (isCovered()) return false;
      const command = BUTTONS[button] ?? (cursor.out.value ? CURSOR_BUTTONS[button] : undefined);
      if (command) commands[command]();
      // The menus turn B into Esc only while they are working.
      else if (button === PAD.b && cursor.out.value) sendEscape();
      else return false;
      return true;
    },
  });
  onScopeDispose(() => {
    window.removeEventListener('keydown', onKey);
    stopPads();
  });
}

/** What the editor's buttons do, bound to keys and to the pad as well. */
export function useCommands(camera: EditorCamera, cursor: Cursor): Commands {
  const store = useEditorStore();
  const pointedAt = (): Point | null => (cursor.out.value ? cursor.spot() : null);

  function take(parts: Parts): void {
    const room = store.act((editor) => editor.take(parts, cursor.spot()));
    if (room && inHand.value !== 'mouse') cursor.setOut(true);
  }

  function zoom(times: number): void {
    const { selection, park } = store.view ?? {};
    camera.zoomBy(times, pointedAt() ?? (selection && park && placeObject(selection, park.objects)));
  }

  const commands: Commands = {
    take,
    use: () => store.act((editor) => (editor.held === null ? editor.grab(cursor.spot()) : editor.drop())),
    cursor: () => cursor.setOut(!cursor.out.value),
    turnLeft: () => store.act((editor) => editor.turn(-RANGES.turnDeg.step)),
    turnRight: () => store.act((editor) => editor.turn(RANGES.turnDeg.step)),
    remove: () => store.act((editor) => editor.remove()),
    zoomIn: () => zoom(ZOOM_STEP),
    zoomOut: () => zoom(1 / ZOOM_STEP),
    swing: () => store.swing(pointedAt()),
    undo: () => store.act((editor) => editor.travel('undo')),
    redo: () => store.act((editor) => editor.travel('redo')),
    copy: () => store.act((editor) => editor.copy()),
    paste() {
      const parts = store.act(({ clipboard }) => clipboard);
      if (parts) take(parts);
    },
  };
  bind(commands, cursor);
  return commands;
}
