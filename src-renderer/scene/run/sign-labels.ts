import { Group, type Sprite } from 'three';
import { at } from '@shared/core/list';
import type { Park } from '@shared/game/content/parks';
import { crewOf } from '@shared/game/relay';
import { SCORE } from '@shared/game/tuning';
import { signsAt } from '@shared/game/twists';
import { t } from '@shared/text/say';
import { SIGN_MODELS } from '../park/sign-models';
import { toScene } from '../space';
import { CHALK, labelSprite, wordsTexture } from '../textures';
import type { Sight } from './sight';

/** Signs are labelled only from this close, where they are something to aim at. */
const RANGE_FT = 520;

/** What each sign pays, over those that pay now. */
export class SignLabels {
  readonly root = new Group();
  private readonly labels: Sprite[];

  constructor(park: Park) {
    // All the signs that are lit in a park are worth the same.
    const worth = Math.max(...signsAt(park, 0, 0).map((sign) => sign.worth));
    const words = wordsTexture(t('play.signWorth', { add: SCORE.mult.sign * worth }), CHALK, 4);
    this.labels = park.signs.map(() => labelSprite(words, 0.026, 4));
    for (const label of this.labels) label.renderOrder--;
    this.root.add(...this.labels);
  }

  update({ park, state, moment, camera }: Sight): void {
    this.root.visible = crewOf(state).length > 0;
    signsAt(park, moment, state.pitch.serial).forEach((sign, index) => {
      const label = at(this.labels, index);
      label.position.copy(toScene(sign, SIGN_MODELS[sign.kind].labelFt));
      label.visible = sign.worth > 0 && label.position.distanceTo(camera.position) < RANGE_FT;
    });
  }
}
