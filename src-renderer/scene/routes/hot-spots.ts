import { Group } from 'three';
import type { Park } from '@shared/game/content/parks';
import { spotRuleOf } from '@shared/game/spots';
import { GEYSER } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { Decal, groundRing } from '../decals';
import { isOverhead, type Sight } from '../run/sight';
import { discard, toScene } from '../space';
import { CHALK, INK, labelSprite, TAGS_ASPECT, tagsTexture } from '../textures';
import { SpotFigure } from './spot-figure';
import { spotViewsOf } from './spot-view';

/** Each label is a draw call, so in a park full of geysers the rest have only their rings. */
const MAX_GEYSER_LABELS = 8;

function markGeysers({ geysers }: Park): Group {
  const marks = new Group();
  if (geysers.length === 0) return marks;
  const words = tagsTexture([{ words: t('spotRule.updraft'), fill: '#147f94', ink: CHALK }]);
  const [edge, band] = [
    groundRing(GEYSER.radiusFt - 2.4, GEYSER.radiusFt + 0.8),
    groundRing(GEYSER.radiusFt - 1.6, GEYSER.radiusFt),
  ];
  geysers.forEach((geyser, index) => {
    const mark = new Group().add(new Decal(edge, INK, 0.8), new Decal(band, CHALK, 1, 1));
    mark.position.copy(toScene(geyser));
    marks.add(mark);
    if (index >= MAX_GEYSER_LABELS) return;
    const label = labelSprite(words, 0.023, TAGS_ASPECT);
    label.position.z = GEYSER.radiusFt;
    label.center.y = 1;
    label.renderOrder -= 2;
    mark.add(label);
  });
  return marks;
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
      this.figures = views.map(({ kind }) => new SpotFigure(kind));
      for (const { root } of this.figures) this.root.add(root);
      this.deal = deal;
    }
    views.forEach((view, index) => this.figures[index]?.update(view, sight));
    this.geysers.visible = spotRuleOf(state).geyserRange !== undefined && isOverhead(sight);
  }
}
