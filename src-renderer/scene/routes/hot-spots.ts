import { Group } from 'three';
import type { Park } from '@shared/game/content/parks';
import { spotRuleOf } from '@shared/game/spots';
import { GEYSER } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { CHALK, INK } from '../colours';
import { Decal } from '../decals';
import { Kit } from '../kit';
import { Label } from '../labels/label';
import { ringPiece, steps } from '../park/site';
import { isOverhead, type Sight } from '../run/sight';
import { discard, toScene } from '../space';
import { SpotFigure } from './spot-figure';
import { spotViewsOf } from './spot-view';

/** In a park full of geysers the rest have only their rings. */
const MAX_GEYSER_LABELS = 8;

function markGeysers({ geysers }: Park): Group {
  const marks = new Group();
  if (geysers.length === 0) return marks;
  const tag = { words: t('spotRule.updraft'), fill: '#147f94', ink: CHALK };
  const rings = new Kit();
  geysers.forEach((geyser, index) => {
    for (const fromDeg of steps(0, 360, 15)) {
      rings.flat(INK, ringPiece(geyser, fromDeg, fromDeg + 15, GEYSER.radiusFt - 2.4, GEYSER.radiusFt + 0.8));
      rings.flat(CHALK, ringPiece(geyser, fromDeg, fromDeg + 15, GEYSER.radiusFt - 1.6, GEYSER.radiusFt));
    }
    if (index >= MAX_GEYSER_LABELS) return;
    const label = new Label('scenery', [tag]);
    label.position.copy(toScene(geyser, 6));
    marks.add(label);
  });
  return marks.add(new Decal(rings.geometry(), '#ffffff'));
}

/** This turn's hot spots, and the geysers where the park's rule pays for them. */
export class HotSpots {
  readonly root = new Group();
  private readonly geysers: Group;
  private figures: SpotFigure[] = [];
  private deal = '';

  constructor(park: Park) {
    this.geysers = markGeysers(park);
    this.root.add(this.geysers);
  }

  update(sight: Sight): void {
    const { state, moment } = sight;
    const views = spotViewsOf(state, moment);
    const deal = [state.routes?.turn, ...views.map(({ kind }) => kind)].join();
    if (deal !== this.deal) {
      for (const { root } of this.figures) discard(root);
      this.figures = views.map(({ kind }) => new SpotFigure(kind, spotRuleOf(state).drift?.feet ?? 0));
      for (const { root } of this.figures) this.root.add(root);
      this.deal = deal;
    }
    views.forEach((view, index) => this.figures[index]?.update(view, sight));
    this.geysers.visible = spotRuleOf(state).geyserRange !== undefined && isOverhead(sight);
  }
}
