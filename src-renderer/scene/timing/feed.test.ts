import { describe, expect, it } from 'vitest';
import {
  legOf,
  newRun,
  perfectlyHit,
  renderStateOf,
  pitchArriving,
  playedFor,
  playedUntil,
} from '../staged-play.fixture';
import type { Cue } from './cues';
import { Feed } from './feed';

function listening() {
  const [feed, cues] = [new Feed(), [] as Cue[]];
  feed.onCue((cue) => cues.push(cue));
  return { feed, cues, kinds: () => cues.map(({ kind }) => kind) };
}

describe('the feed', () => {
  it('plays the player’s own hit on the press, and not again when the render state brings it', () => {
    const { feed, cues } = listening();
    feed.receive(renderStateOf(pitchArriving(), 0), 0);
    feed.showSwing(legOf(pitchArriving()).arrival, 5);
    expect(cues).toMatchObject([{ kind: 'swing' }, { kind: 'contact', grade: 'perfect', touch: 0 }]);
    feed.receive(renderStateOf(perfectlyHit(), 0), 17);
    expect(cues).toHaveLength(2);
  });

  it('makes no crack for a swing that misses, and no swing for planting a flag', () => {
    const { feed, kinds } = listening();
    feed.receive(renderStateOf(newRun(), 1), 0);
    feed.showSwing(0, 0);
    feed.receive(renderStateOf(pitchArriving(), 0), 5000);
    feed.showSwing(legOf(pitchArriving()).start, 5000);
    expect(kinds()).toEqual(['flag', 'swing']);
  });

  it('announces no out that is only predicted', () => {
    const { feed, kinds } = listening();
    const struck = playedUntil(pitchArriving(), ({ phase }) => phase === 'tally');
    feed.receive(renderStateOf(pitchArriving(), 1), 0);
    feed.receive(renderStateOf(struck, 1, playedFor(pitchArriving(), 20)), 800);
    expect(kinds()).not.toContain('out');
    feed.receive(renderStateOf(struck, 1), 1200);
    expect(kinds()).toContain('out');
  });

  it('tells a homer once, each touch once, and each bonus before the total', () => {
    const { feed, kinds } = listening();
    let [state, scored] = [perfectlyHit(), perfectlyHit()];
    feed.receive(renderStateOf(pitchArriving(), null), 0);
    for (; state.pitch.serial === 0; state = playedFor(state, 1))
      feed.receive(renderStateOf((scored = state), null), 0);
    const only = (...wanted: string[]) => kinds().filter((kind) => wanted.includes(kind));
    expect(only('homer')).toHaveLength(1);
    expect(only('contact')).toHaveLength(scored.pitch.touches.length);
    expect(only('bonus', 'total')).toEqual([...(scored.pitch.tally?.bonuses ?? []).map(() => 'bonus'), 'total']);
  });
});
