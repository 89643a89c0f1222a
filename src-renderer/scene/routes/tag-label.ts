import { Texture } from 'three';
import { labelSprite, type Tag, TAGS_ASPECT, tagsTexture } from '../textures';

const HEIGHT = 0.027;

/** A row of tags that hangs below its position. It is painted again only when they change. */
export class TagLabel {
  readonly sprite = labelSprite(new Texture(), HEIGHT, TAGS_ASPECT);
  private painted = '';

  constructor() {
    this.sprite.center.y = 0.9;
    // Under the players' badges.
    this.sprite.renderOrder--;
    this.sprite.visible = false;
  }

  show(tags: readonly Tag[], visible = true): void {
    this.sprite.visible = visible && tags.length > 0;
    const wanted = JSON.stringify(tags);
    if (!this.sprite.visible || wanted === this.painted) return;
    this.sprite.material.map?.dispose();
    this.sprite.material.map = tagsTexture(tags);
    this.painted = wanted;
  }
}
