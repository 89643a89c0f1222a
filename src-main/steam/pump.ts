/** A lobby call that is still unanswered after this long has been given up, and no longer keeps the pump free. */
const LOBBY_CALL_MS = 5000;

/** Stands for one hold on the pump. It ends with `release`, or as soon as the lobby needs the pump. */
export interface PumpHold {
  isKept: () => boolean;
  release: () => void;
}

/**
 * The addon's callback pump throws away the result of any call that the addon did not make. So it is held while a flat
 * call awaits its result. Callbacks queue in Steam meanwhile, and none is lost.
 */
export class Pump {
  private holder: PumpHold | null = null;
  private readonly lobbyCalls = new Set<{ sinceMs: number }>();

  constructor(
    private readonly runCallbacks: () => void,
    private readonly nowMs: () => number,
  ) {}

  get isHeld(): boolean {
    return this.holder !== null;
  }

  /** Whether `hold` would succeed. */
  get isFree(): boolean {
    for (const call of this.lobbyCalls) if (this.nowMs() - call.sinceMs >= LOBBY_CALL_MS) this.lobbyCalls.delete(call);
    return !this.isHeld && this.lobbyCalls.size === 0;
  }

  run(): void {
    if (!this.isHeld) this.runCallbacks();
  }

  /** Null unless it is free. Each release runs it once, so that calls in a row do not starve the callbacks. */
  hold(): PumpHold | null {
    if (!this.isFree) return null;
    const hold: PumpHold = {
      isKept: () => this.holder === hold,
      release: () => {
        if (this.holder !== hold) return;
        this.holder = null;
        this.run();
      },
    };
    return (this.holder = hold);
  }

  /** Ends any hold, and allows no other until this call to create or join a lobby is answered. */
  freeFor<Value>(answer: Promise<Value>): Promise<Value> {
    const call = { sinceMs: this.nowMs() };
    const settled = (): void => void this.lobbyCalls.delete(call);
    this.holder = null;
    this.lobbyCalls.add(call);
    answer.then(settled, settled);
    return answer;
  }
}
