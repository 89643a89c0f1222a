import type { Group } from 'three';
import { bearing, HOME } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { Park } from '@shared/game/content/parks';
import { spotsAt } from '@shared/game/spots';
import { INK } from '../colours';
import type { Kit } from '../kit';
import { PARK_LOOKS, type ParkLook } from '../look/parks';
import { Instancer, type Model, PAINTS } from '../objects/instancer';
import { SKINS } from '../park/stands';
import { isCoarse } from '../solids';
import { keepToMainView } from '../space';
import { type Bystander, gatherBystanders, type Hazard, moved } from './bystanders';
import type { Sight } from './sight';

const KNOTS = { fine: 30, coarse: 6 };
/** The room that they give to where the ball will land, to a player, and beyond a hot spot's edge. */
const BERTH_FT = { ball: 52, player: 17, spot: 13 };
/** They notice the ball once this share of its flight is over. */
const NOTICE_SHARE = 0.45;
const HAIR = ['#3a2a2a', '#7a4a2c', '#e0b45c', '#2c2850', '#b8b4c4'];

/** It faces −z, and is a head shorter than the crew. */
function person(armsUp: boolean): Model {
  const build = (kit: Kit, _look: ParkLook, paint: number): void => {
    const skin = at(SKINS, paint % SKINS.length);
    kit.add('bead', PAINTS[0], { at: [0, 4, 0], size: [3.8, 4.8, 3.1] });
    kit.add('bead', skin, { at: [0, 7.6, 0], size: 3.7 });
    kit.add('bead', at(HAIR, paint % HAIR.length), { at: [0, 8.3, 0.45], size: [3.9, 3, 3.7] });
    for (const side of [-1, 1]) {
      kit.add('box', '#343a66', { at: [side * 0.8, 1.2, 0], size: [1.2, 2.4, 1.3] });
      kit.strut(skin, [side * 1.6, 5.2, 0], armsUp ? [side * 3.3, 8.4, 0] : [side * 2.4, 2.9, 0], 0.9);
      kit.add('pane', INK, { at: [side * 0.65, 7.5, -1.3], size: [0.45, 0.7, 1], turn: [0, Math.PI, 0] });
    }
  };
  return { build };
}

const RUBBER_RING: Model = {
  build(kit, look) {
    kit.add('drum', at(look.leaves, 0), { at: [0, 0, 0], size: [11, 0.2, 11] });
    kit.add('drum', INK, { at: [0, 1, 0], size: [6, 2, 6] });
    kit.add('hoop', PAINTS[1], { at: [0, 1.4, 0], size: [8, 30, 8] });
  },
};

const MODELS = { armsDown: person(false), armsUp: person(true) };

function hazardsOf({ state, ball, moment }: Sight): Hazard[] {
  const falling = ball && ball.leg.kind !== 'pitch' && (ball.leg.kind === 'relay' || ball.share > NOTICE_SHARE);
  return [
    ...(falling && ball.share < 1.1 ? [{ ...ball.leg.to, radiusFt: BERTH_FT.ball, urgent: true }] : []),
    ...state.players.map(({ x, y }) => ({ x, y, radiusFt: BERTH_FT.player, urgent: true })),
    ...spotsAt(state, moment).map(({ x, y, radiusFt }) => ({
      x,
      y,
      radiusFt: radiusFt + BERTH_FT.spot,
      urgent: false,
    })),
  ];
}

/** Spectators on the plaza, who watch the ball, scatter from it, and cheer a score. */
export class PlazaCrowd {
  readonly root: Group;
  private readonly instancer: Instancer;
  private people: Bystander[];

  constructor(park: Park) {
    this.instancer = new Instancer(PARK_LOOKS[park.palette]);
    this.root = this.instancer.root;
    keepToMainView(this.root);
    this.people = gatherBystanders(park, KNOTS[isCoarse() ? 'coarse' : 'fine']);
  }

  update(sight: Sight): void {
    const { park, ball, confirmed, calm, seconds, elapsedSeconds } = sight;
    const hazards = hazardsOf(sight);
    const cheering = confirmed.phase === 'tally' && (confirmed.pitch.tally?.points ?? 0) > 0;
    this.people = this.people.map((one) => moved(one, hazards, park, elapsedSeconds));
    this.instancer.draw(() =>
      this.people.forEach(({ spot, afloat, facingDeg, doing }, index) => {
        if (afloat) this.instancer.addInstance(RUBBER_RING, { ...spot, scale: 1, paint: index });
        const excited = cheering || doing === 'fleeing';
        const beat = calm ? 0 : Math.sin(seconds * (excited ? 11 : doing === 'walking' ? 7 : 1.6) + index * 2.4);
        this.instancer.addInstance(excited ? MODELS.armsUp : MODELS.armsDown, {
          ...spot,
          z: excited ? Math.abs(beat) * 2 : 0,
          turnDeg: doing === 'standing' ? bearing(spot, ball?.position ?? HOME) : facingDeg,
          lean: [doing === 'fleeing' ? -0.3 : 0, beat * (doing === 'standing' ? 0.05 : 0.16)],
          scale: index % 5 === 0 ? 0.72 : 0.95 + (index % 3) * 0.05,
          paint: index,
        });
      }),
    );
  }
}
