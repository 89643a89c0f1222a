import { Group, type PerspectiveCamera, type Sprite } from 'three';
import type { Picture } from '@shared/bridge/view';
import { type Park, PARKS } from '@shared/game/content/parks';
import { PHASE_FRAMES, SCORE } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { Figure } from '../figures/figure';
import { pitching, SWING_SECONDS } from '../figures/poses';
import { COACH_COLOUR, FIGURE_LOOKS } from '../look/figures';
import { MOUND } from '../park/field';
import { SIGN_MODELS } from '../park/plaza';
import { type EdgeMark, edgeMarkFor } from '../shots';
import { discard, toScene } from '../space';
import type { Sparks } from '../sparks';
import { CHALK, labelSprite, wordsTexture } from '../textures';
import { BallTrack } from '../timing/ball-track';
import type { Cue } from '../timing/cues';
import { Aim } from './aim';
import { Ball } from './ball';
import { Director } from './director';
import { sparkFor } from './effects';
import { Rings } from './rings';
import { aimSpotOf, type Sight } from './sight';
import { Teammate } from './teammate';

const FREEZE_SECONDS = 0.1;
const COACH_SCALE = 1.25;
/** Signs are labelled only from this close, where they are something to aim at. */
const LABEL_RANGE_FT = 520;

function signLabels({ signs }: Park): Sprite[] {
  const words = wordsTexture(t('play.signWorth', { add: SCORE.mult.sign }), CHALK, 4);
  return signs.map((sign) => {
    const label = labelSprite(words, 0.026, 4);
    label.position.copy(toScene(sign, SIGN_MODELS[sign.kind].labelFt));
    label.renderOrder--;
    return label;
  });
}

/** Everything that moves in one run. */
export class RunScene {
  readonly root = new Group();
  readonly runId: number;
  private readonly park: Park;
  private readonly labels: Sprite[];
  private readonly coach = new Figure(FIGURE_LOOKS.coach, COACH_COLOUR, -1);
  private readonly team: Teammate[] = [];
  private readonly props = { ball: new Ball(), aim: new Aim(), rings: new Rings() };
  private readonly track = new BallTrack();
  private readonly director = new Director();
  private seconds = 0;
  private lastMoment: number;
  /** The drawing stands still for a Perfect once the bat has reached the ball. The rules run on. */
  private freeze = { inSeconds: 0, forSeconds: 0 };

  constructor(
    picture: Picture,
    private readonly camera: PerspectiveCamera,
    private readonly sparks: Sparks,
  ) {
    this.runId = picture.runId;
    this.lastMoment = picture.moment;
    this.park = PARKS[picture.predicted.terms.park];
    this.labels = signLabels(this.park);
    this.coach.root.position.copy(toScene(MOUND, 0.7));
    this.coach.root.scale.setScalar(COACH_SCALE);
    this.root.add(this.coach.root, ...this.labels, ...Object.values(this.props).map(({ root }) => root));
  }

  cue(cue: Cue, calm: boolean): void {
    sparkFor(cue, this.sparks, calm);
    const figure = 'place' in cue ? this.team[cue.place]?.figure : undefined;
    if (cue.kind === 'swing' || cue.kind === 'cheer') figure?.play(cue.kind);
    if (cue.kind === 'dash' || cue.kind === 'flag') figure?.play('hop');
    if (cue.kind !== 'contact') return;
    if (cue.touch === 0) figure?.play('flip', SWING_SECONDS.finish * 2);
    if (cue.grade !== 'perfect') return;
    this.freeze = { inSeconds: SWING_SECONDS.contact, forSeconds: FREEZE_SECONDS };
    this.director.shake();
  }

  /** Returns where to point at the ball, if it is in play and out of the picture. */
  update(picture: Picture, moment: number, passedSeconds: number, calm: boolean): EdgeMark | null {
    const { predicted: state, confirmed, place } = picture;
    const { camera, park } = this;
    const elapsedSeconds = this.unfrozen(passedSeconds);
    const elapsedFrames = elapsedSeconds > 0 ? Math.max(0, moment - this.lastMoment) : 0;
    this.lastMoment = moment;
    const seconds = (this.seconds += elapsedSeconds);
    const ball = this.track.follow(picture, moment, elapsedFrames);
    const fromPlate = place === null || place === state.pitch.batter;
    const view = { camera, fromPlate, seconds, elapsedSeconds, calm };
    const sight: Sight = { state, confirmed, park, place, moment, ball, aimSpot: aimSpotOf(state), ...view };

    this.director.update(sight);
    this.updateTeam(sight);
    for (const prop of Object.values(this.props)) prop.update(sight);
    for (const label of this.labels) label.visible = label.position.distanceTo(camera.position) < LABEL_RANGE_FT;
    const inPlay = ball && ball.share < 1 && !(fromPlate && ball.leg.kind === 'pitch');
    return inPlay ? edgeMarkFor(camera, toScene(ball.position)) : null;
  }

  /** The part of some passing time that a freeze does not swallow. */
  private unfrozen(passedSeconds: number): number {
    const { freeze } = this;
    const before = Math.min(passedSeconds, freeze.inSeconds);
    const frozen = Math.min(passedSeconds - before, freeze.forSeconds);
    this.freeze = { inSeconds: freeze.inSeconds - before, forSeconds: freeze.forSeconds - frozen };
    return passedSeconds - frozen;
  }

  private updateTeam(sight: Sight): void {
    const { state, moment, seconds, elapsedSeconds } = sight;
    state.players.forEach(({ batter }, place) => {
      let teammate = this.team[place];
      if (teammate?.batter !== batter) {
        if (teammate) discard(teammate.root);
        teammate = this.team[place] = new Teammate(batter, place);
        this.root.add(teammate.root);
      }
      teammate.update(sight);
    });
    const share = (moment - state.phaseFrame) / PHASE_FRAMES.windup;
    const delivery = state.phase === 'windup' ? share : state.phase === 'pitch' ? 1 + share : 0;
    this.coach.update(pitching(seconds, delivery), state.phase === 'flight' ? state.pitch.aimDeg : 180, elapsedSeconds);
  }
}
