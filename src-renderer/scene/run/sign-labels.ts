import { Group } from 'three';
import type { Park } from '@shared/game/content/parks';
import { crewOf } from '@shared/game/touches';
import { SCORE } from '@shared/game/tuning';
import { signsAt } from '@shared/game/twists';
import { t } from '@shared/text/say';
import { CHALK, INK } from '../colours';
import { Label } from '../labels/label';
import { SIGN_MODELS } from '../objects/sign-models';
import { toScene } from '../space';
import { isOverhead, type Sight } from './sight';

/** Signs are labelled only from this close, where they are something to aim at. */
const RANGE_FT = 520;
/** In a crowded park only the nearest are labelled. */
const MAX_LABELS = 10;

/** What each sign pays, over those that pay now. */
export class SignLabels {
  readonly root = new Group();
  private readonly labels: Label[];

  constructor(park: Park) {
    // All the signs that are lit in a park are worth the same.
    const worth = Math.max(1, ...signsAt(park, 0, 0).map((sign) => sign.worth));
    const tag = { words: t('play.signWorth', { add: SCORE.mult.sign * worth }), fill: INK, ink: CHALK };
    this.labels = Array.from({ length: MAX_LABELS }, () => new Label('scenery', [tag]));
    this.root.add(...this.labels);
  }

  update({ park, state, moment, camera }: Sight): void {
    // While a route is being planned, the hot spots' labels need the room.
    const planning = state.routes !== undefined && state.phase !== 'flight';
    this.root.visible = crewOf(state).length > 0 && isOverhead({ camera }) && !planning;
    const candidates = signsAt(park, moment, state.pitch.serial)
      .filter(({ worth }) => worth > 0)
      .map((sign) => {
        const { labelFt, radiusFt } = SIGN_MODELS[sign.kind];
        const spot = toScene(sign, (labelFt * sign.radiusFt) / radiusFt);
        return { spot, feet: spot.distanceTo(camera.position), seen: spot.clone().project(camera) };
      })
      .filter(({ feet, seen }) => feet < RANGE_FT && seen.z < 1 && Math.hypot(seen.x, seen.y) < Math.SQRT2)
      .sort((a, b) => a.feet - b.feet);
    this.labels.forEach((label, index) => {
      const spot = candidates[index]?.spot;
      label.visible = spot !== undefined;
      if (spot) label.position.copy(spot);
    });
  }
}
