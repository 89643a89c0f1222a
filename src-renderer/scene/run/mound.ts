import { Group } from 'three';
import type { PitcherId } from '@shared/game/content/pitchers';
import { Figure } from '../figures/figure';
import { pitching, WINDUP } from '../figures/windups';
import { Label } from '../labels/label';
import { PITCHER_LOOKS } from '../look/figures';
import { TELL_EMBLEMS } from '../look/tells';
import { MOUND } from '../park/field';
import { discard, toScene } from '../space';
import { windupShare } from '../timing/windup-pace';
import type { Sight } from './sight';

const PITCHER_SCALE = 1.35;
/** Against the grass, clear of the crew's badges above the wall and of the hand that the batter is watching. */
const EMBLEM = { x: 9, y: 0, z: 0 };

/** The inning's pitcher, and the emblem of what they are about to throw. */
export class Mound {
  readonly root = new Group();
  private pitcher: { id: PitcherId; figure: Figure } | null = null;
  private readonly emblem = new Label('tell');

  constructor() {
    this.root.position.copy(toScene(MOUND, 0.7));
    this.emblem.position.copy(EMBLEM);
    this.root.add(this.emblem);
  }

  update({ state, moment, seconds, elapsedSeconds, fromPlate }: Sight): void {
    const { phase, pitch } = state;
    const share = windupShare(state, moment);
    const facingDeg = phase === 'flight' ? pitch.aimDeg : 180;
    this.figureOf(state.inning.pitcher).update(pitching(pitch.delivery, seconds, share), facingDeg, elapsedSeconds);
    // It is gone as the arm comes through, so that nothing competes with the pitch.
    const telling = fromPlate && phase === 'windup' && share < WINDUP.throw;
    const tell = TELL_EMBLEMS[pitch.delivery];
    this.emblem.parts = telling && tell ? [tell] : [];
  }

  private figureOf(id: PitcherId): Figure {
    if (this.pitcher?.id === id) return this.pitcher.figure;
    if (this.pitcher) discard(this.pitcher.figure.root);
    const figure = new Figure(PITCHER_LOOKS[id], PITCHER_LOOKS[id].colour, -1);
    figure.root.scale.setScalar(PITCHER_SCALE);
    this.root.add(figure.root);
    this.pitcher = { id, figure };
    return figure;
  }
}
