import type { RenderState } from '@shared/bridge/view';

/** The signs that have been hit in this inning. It is only drawn: a damaged sign pays as before. */
export class SignDamage {
  private inning = '';
  private readonly hits = new Map<number, { serial: number; seconds: number }>();

  /** Returns the seconds since each was last hit, by its index among the park's signs. */
  follow(renderState: RenderState | null, elapsedSeconds: number): Map<number, number> {
    const inning = [renderState?.runId, renderState?.confirmed.inning.number].join();
    if (inning !== this.inning) this.hits.clear();
    this.inning = inning;
    if (!renderState) return new Map();
    const { serial, tally } = renderState.confirmed.pitch;
    for (const [sign, hit] of this.hits) {
      hit.seconds += elapsedSeconds;
      // A replay can be wound back.
      if (hit.serial > serial || (hit.serial === serial && !tally)) this.hits.delete(sign);
    }
    const sign = tally?.sign ?? null;
    if (sign !== null && this.hits.get(sign)?.serial !== serial) this.hits.set(sign, { serial, seconds: 0 });
    return new Map([...this.hits].map(([index, { seconds }]) => [index, seconds]));
  }
}
