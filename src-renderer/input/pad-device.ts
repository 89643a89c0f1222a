import { PAD_ACTIONS, type Preferences } from '@shared/bridge/preferences';
import { distance } from '@shared/core/geometry';
import type { Stick } from '@shared/game/input';
import type { Device, DeviceListener, Held } from './device';
import { inHand } from './in-hand';
import { DELIBERATE_MOVE, type Pads } from './pads';
import { AT_REST } from './steering';

export class PadDevice implements Device {
  /** Where the stick was when it was released. It counts for nothing until it moves from there. */
  private forgotten: Stick | null = null;

  constructor(
    private readonly pads: Pads,
    private readonly buttons: () => Preferences['buttons'],
  ) {}

  listen(listener: DeviceListener): () => void {
    let told = { direction: this.pads.direction, held: this.heldButtons().join() };
    return this.pads.listen({
      press: (button, timeMs) => {
        const action = PAD_ACTIONS.find((each) => this.buttons()[each] === button);
        if (action) listener.press(action, timeMs);
        return action !== undefined;
      },
      polled: () => {
        if (distance(told.direction, this.pads.direction) === 0 && told.held === this.heldButtons().join()) return;
        told = { direction: this.pads.direction, held: this.heldButtons().join() };
        listener.change();
      },
    });
  }

  read(): Held {
    const { direction } = this.pads;
    if (this.forgotten && distance(this.forgotten, direction) > DELIBERATE_MOVE) this.forgotten = null;
    // A pad that was put down with its stick off centre must not override the keys or the mouse.
    const drifting = inHand.value !== 'pad' && distance(AT_REST, direction) <= DELIBERATE_MOVE;
    const [pinging, calling] = this.heldButtons();
    return { direction: this.forgotten || drifting ? AT_REST : direction, pointer: null, pinging, calling };
  }

  private heldButtons(): [pinging: boolean, calling: boolean] {
    const { ping, call } = this.buttons();
    return [this.pads.isHeld(ping), this.pads.isHeld(call)];
  }

  release(): void {
    this.forgotten = distance(AT_REST, this.pads.direction) > DELIBERATE_MOVE ? this.pads.direction : null;
  }
}
