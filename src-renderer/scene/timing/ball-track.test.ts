import { describe, expect, it } from 'vitest';
import { distance } from '@shared/core/geometry';
import { ballAt } from '@shared/game/ball';
import { PARKS } from '@shared/game/content/parks';
import { PLATE } from '@shared/game/flight';
import { cloneState, type GameState } from '@shared/game/state';
import { legOf, newRun, perfectlyHit, renderStateOf, pitchArriving, playedFor } from '../staged-play.fixture';
import { BallTrack } from './ball-track';

const truth = (state: GameState) => ballAt(legOf(state), PARKS.sandlot)(state.frame);

function draw(track: BallTrack, state: GameState, { place = 1, confirmed = state, frames = 1 } = {}) {
  const ball = track.follow(renderStateOf(state, place, confirmed), state.frame, frames);
  if (!ball) throw new Error('No ball was drawn');
  return ball.position;
}

describe('the drawn ball', () => {
  it('is absent before the pitch, and exactly on its path during it', () => {
    const track = new BallTrack();
    expect(track.follow(renderStateOf(newRun(), 0), 0, 1)).toBeNull();
    expect(draw(track, pitchArriving(), { place: 0 })).toEqual(truth(pitchArriving()));
  });

  it('waits at a friend’s bat until their swing is known, and then goes by', () => {
    const [track, confirmed] = [new BallTrack(), pitchArriving()];
    const ahead = playedFor(confirmed, 20);
    expect(distance(draw(track, ahead, { confirmed }), PLATE)).toBeCloseTo(0);
    expect(draw(track, playedFor(ahead, 1), { confirmed: ahead }).y).toBeLessThan(PLATE.y - 1);
  });

  it('does not wait at the player’s own bat', () => {
    const confirmed = pitchArriving();
    expect(draw(new BallTrack(), playedFor(confirmed, 5), { place: 0, confirmed }).y).toBeLessThan(0);
  });

  it('leaves the bat when a friend’s hit arrives late, and catches up without a jump', () => {
    const [track, confirmed] = [new BallTrack(), pitchArriving()];
    let last = draw(track, playedFor(confirmed, 25), { confirmed });
    let state = playedFor(perfectlyHit(), 24);
    for (let frame = 0; frame < 45; frame++) {
      state = playedFor(state, 1);
      const next = draw(track, state);
      expect(distance(last, next)).toBeLessThan(5);
      last = next;
    }
    expect(last).toEqual(truth(state));
  });

  it('stands still through a freeze', () => {
    const [track, state] = [new BallTrack(), playedFor(perfectlyHit(), 2)];
    const before = draw(track, state);
    expect(draw(track, playedFor(state, 6), { frames: 0 })).toEqual(before);
  });

  it('eases onto a corrected path', () => {
    const [track, guessed] = [new BallTrack(), playedFor(perfectlyHit(), 60)];
    Object.assign(legOf(guessed), { kind: 'relay', launch: null });
    const corrected = cloneState(guessed);
    legOf(corrected).to = { ...legOf(guessed).to, x: 200 };
    const before = draw(track, guessed);
    expect(distance(draw(track, corrected), before)).toBeCloseTo(0);
    const later = playedFor(corrected, 30);
    expect(distance(draw(track, later, { frames: 30 }), truth(later))).toBeLessThan(0.5);
  });
});
