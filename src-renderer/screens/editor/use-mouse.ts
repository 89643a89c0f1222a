import type { Point } from '@shared/core/geometry';
import { usePlayLink } from '../../stores/play-link';
import { useEditorStore } from '../../stores/editor';
import type { EditorCamera } from './use-camera';

/** A click that slips by less than this only selects. */
const MIN_DRAG_PX = 4;
/** This much of the wheel doubles the zoom. */
const WHEEL_PX = 400;

interface MouseHandlers {
  pointerdown: (event: PointerEvent) => void;
  pointermove: (event: PointerEvent) => void;
  pointerup: () => void;
  pointercancel: () => void;
  contextmenu: (event: MouseEvent) => void;
  wheel: (event: WheelEvent) => void;
}

/** The listeners for the element that covers the park. A drag moves what is under it, or else the view. */
export function useMouse(camera: EditorCamera): MouseHandlers {
  const [{ lens }, store] = [usePlayLink(), useEditorStore()];
  let drag: { last: MouseEvent; moves: 'thing' | 'view'; begun: boolean } | null = null;

  const spotOf = ({ clientX, clientY }: MouseEvent): Point | null =>
    lens.fieldAt({ x: (clientX / innerWidth) * 2 - 1, y: 1 - (clientY / innerHeight) * 2 });

  function cancel(): void {
    drag = null;
    store.act((editor) => editor.cancel());
  }

  return {
    pointerdown(event) {
      const spot = spotOf(event);
      if (!spot || event.button !== 0) return;
      if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
      // Something new is in the hand already, and is put down when the button comes up.
      const grabbed = store.act((editor) => (editor.point(spot), editor.held !== null || editor.grab(spot)));
      drag = { last: event, moves: grabbed ? 'thing' : 'view', begun: false };
    },
    pointermove(event) {
      const [spot, from] = [spotOf(event), drag && spotOf(drag.last)];
      if (drag) drag.begun ||= Math.hypot(event.x - drag.last.x, event.y - drag.last.y) >= MIN_DRAG_PX;
      if (!spot || drag?.begun === false) return;
      if (drag?.moves === 'view' && from) camera.panBy({ x: from.x - spot.x, y: from.y - spot.y });
      else store.act((editor) => editor.point(spot));
      if (drag) drag.last = event;
    },
    pointerup() {
      if (drag?.moves === 'thing') store.act((editor) => editor.drop());
      drag = null;
    },
    pointercancel: cancel,
    contextmenu(event) {
      event.preventDefault();
      cancel();
    },
    wheel: (event) => camera.zoomBy(2 ** (-event.deltaY / WHEEL_PX), spotOf(event)),
  };
}
