import type { Preferences } from '@shared/bridge/preferences';
import { actionOfKey, type KeyAction } from './bindings';
import type { Device, DeviceListener, Held } from './device';
import { swingsWith } from './in-hand';

const NUMBER_KEY = /^(?:Digit|Numpad)(\d)$/;
const MOUSE = { left: 0, middle: 1, rightMask: 2, middleMask: 4 };

/** A click on a menu's own control is not a swing. */
function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('button, a, input, select, textarea') !== null;
}

export class KeyboardMouse implements Device {
  /** By position on the keyboard, so that the same fingers work on any layout. */
  private readonly down = new Map<string, KeyAction>();
  private pointer: Held['pointer'] = null;
  private middleDown = false;

  constructor(private readonly keys: () => Preferences['keys']) {}

  listen(listener: DeviceListener): () => void {
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void => {
      const handleAndTell = (event: WindowEventMap[Type]): void => {
        handle(event);
        listener.change();
      };
      window.addEventListener(type, handleAndTell, { signal: stop.signal });
    };
    on('keydown', (event) => this.keyDown(event, listener));
    on('keyup', (event) => this.down.delete(event.code));
    on('mousemove', (event) => this.point(event, event.timeStamp));
    on('mouseup', (event) => this.point(event));
    on('mousedown', (event) => {
      if (isOnControl(event)) return;
      this.point(event);
      if (event.button === MOUSE.middle) listener.press('call', event.timeStamp);
      if (event.button !== MOUSE.left) return;
      swingsWith.value = 'mouse';
      listener.press('swing', event.timeStamp);
    });
    on('contextmenu', (event) => event.preventDefault());
    on('blur', () => this.release());
    return () => stop.abort();
  }

  read(): Held {
    const held = (action: KeyAction): number => Number([...this.down.values()].includes(action));
    const direction = { x: held('right') - held('left'), y: held('up') - held('down') };
    return {
      direction,
      pointer: this.pointer,
      pinging: held('ping') > 0,
      calling: held('call') > 0 || this.middleDown,
    };
  }

  release(): void {
    this.down.clear();
    this.pointer = null;
    this.middleDown = false;
  }

  private keyDown(event: KeyboardEvent, listener: DeviceListener): void {
    const action = actionOfKey(event.code, this.keys());
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = action || event.repeat ? undefined : NUMBER_KEY.exec(event.code)?.[1];
    if (digit) listener.nameSpot(digit === '0' ? null : Number(digit) - 1);
    if (!action) return;
    event.preventDefault();
    if (action === 'swing') swingsWith.value = 'keyboard';
    const steers = action === 'up' || action === 'down' || action === 'left' || action === 'right';
    if (steers || action === 'ping' || action === 'call') this.down.set(event.code, action);
    if (!steers && !event.repeat) listener.press(action, event.timeStamp);
  }

  private point(event: MouseEvent, movedAtMs = this.pointer?.movedAtMs ?? -Infinity): void {
    const at = { x: (event.clientX / innerWidth) * 2 - 1, y: 1 - (event.clientY / innerHeight) * 2 };
    this.pointer = { at, movedAtMs, running: (event.buttons & MOUSE.rightMask) !== 0 };
    this.middleDown = (event.buttons & MOUSE.middleMask) !== 0;
  }
}
