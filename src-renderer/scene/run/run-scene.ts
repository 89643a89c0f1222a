import { Group, type PerspectiveCamera } from 'three';
import type { RenderState } from '@shared/bridge/view';
import { SLOTS } from '@shared/game/content/cosmetics';
import type { Park } from '@shared/game/content/parks';
import { parkOf } from '@shared/game/park';
import { aimSpotOf } from '@shared/game/route-preview';
import { SWING_SECONDS } from '../figures/poses';
import { PARK_LOOKS } from '../look/parks';
import type { Inset } from '../painter';
import { HotSpots } from '../routes/hot-spots';
import { Plan } from '../routes/plan';
import { isSurveying } from '../routes/plan-view';
import { type EdgeMark, edgeMarkFor } from '../shots';
import { discard, toScene } from '../space';
import type { Sparks } from '../sparks';
import { BallTrack } from '../timing/ball-track';
import type { Cue } from '../timing/cues';
import { Aim } from './aim';
import { Ball } from './ball';
import { Director } from './director';
import { seeStars, sparkFor } from './effects';
import { Mound } from './mound';
import { PlateInset, showsPlate } from './plate-inset';
import { PlazaCrowd } from './plaza-crowd';
import { Rings } from './rings';
import { outfitAt, type Sight } from './sight';
import { SignLabels } from './sign-labels';
import { Teammate } from './teammate';

const FREEZE_SECONDS = 0.1;

interface Prop {
  root: Group;
  update: (sight: Sight) => void;
}

/** Everything that moves in one run. */
export class RunScene {
  readonly root = new Group();
  readonly runId: number;
  /** What the last update would show beside the main view. */
  inset: Inset | null = null;
  private readonly plate = new PlateInset();
  private readonly park: Park;
  private readonly team: Teammate[] = [];
  private readonly props: Prop[];
  /** What is drawn only to help a player. */
  private readonly aids: Prop[];
  private readonly aidsRoot = new Group();
  private readonly track = new BallTrack();
  private readonly director = new Director();
  private seconds = 0;
  private lastMoment: number;
  /** The drawing stands still for a Perfect once the bat has reached the ball. The rules run on. */
  private freeze = { inSeconds: 0, forSeconds: 0 };

  constructor(
    renderState: RenderState,
    private readonly camera: PerspectiveCamera,
    private readonly sparks: Sparks,
  ) {
    this.runId = renderState.runId;
    this.lastMoment = renderState.moment;
    this.park = parkOf(renderState.predicted.terms.park);
    this.props = [new Ball(sparks), new Mound(), new PlazaCrowd(this.park)];
    this.aids = [new Aim(), new Rings(), new SignLabels(this.park)];
    if (renderState.predicted.routes) {
      this.props.push(new HotSpots(this.park));
      this.aids.push(new Plan(PARK_LOOKS[this.park.palette]));
    }
    this.root.add(...this.props.map(({ root }) => root), this.aidsRoot.add(...this.aids.map(({ root }) => root)));
  }

  cue(cue: Cue, calm: boolean): void {
    sparkFor(cue, this.sparks, calm);
    const figure = 'place' in cue ? this.team[cue.place]?.figure : undefined;
    if (cue.kind === 'swing' || cue.kind === 'cheer') figure?.play(cue.kind);
    if (cue.kind === 'dash' || cue.kind === 'flag') figure?.play('hop');
    if (figure && (cue.kind === 'whiff' || cue.kind === 'bobble')) {
      const spins = cue.kind === 'whiff' && !calm;
      figure.play(spins ? 'whiff' : 'daze');
      seeStars(figure, this.sparks, spins ? SWING_SECONDS.done : 0);
    }
    if (cue.kind === 'bust') this.director.shake();
    if (cue.kind !== 'contact') return;
    if (cue.touch === 0) figure?.play('flip', SWING_SECONDS.finish * 2);
    if (cue.grade !== 'perfect') return;
    this.freeze = { inSeconds: SWING_SECONDS.contact, forSeconds: FREEZE_SECONDS };
    this.director.shake();
  }

  /** Returns where to point at the ball, if it is in play and out of the viewport. */
  update(
    renderState: RenderState,
    moment: number,
    passedSeconds: number,
    { calm, outfits, cinematic }: Pick<Sight, 'calm' | 'outfits' | 'cinematic'>,
  ): EdgeMark | null {
    const { predicted: state, confirmed, place } = renderState;
    const { camera, park } = this;
    const elapsedSeconds = this.unfrozen(passedSeconds);
    const elapsedFrames = elapsedSeconds > 0 ? Math.max(0, moment - this.lastMoment) : 0;
    this.lastMoment = moment;
    const seconds = (this.seconds += elapsedSeconds);
    const ball = this.track.follow(renderState, moment, elapsedFrames);
    const surveying = !cinematic && isSurveying(state, place);
    const fromPlate = !surveying && (place === null || place === state.pitch.batter);
    this.inset = !fromPlate && !surveying && showsPlate(state, ball) ? this.plate.within(state, camera.aspect) : null;
    const eye = (this.inset?.camera ?? camera).position;
    const view = { camera, eye, fromPlate, surveying, seconds, elapsedSeconds, calm, outfits, cinematic };
    const ownPlaces = renderState.couch ?? (place === null ? [] : [place]);
    const sight: Sight = { state, confirmed, park, place, ownPlaces, moment, ball, aimSpot: aimSpotOf(state), ...view };

    this.director.update(sight);
    this.updateTeam(sight);
    this.aidsRoot.visible = !cinematic;
    for (const prop of [...this.props, ...this.aids]) prop.update(sight);
    const inPlay = ball && ball.share < 1 && !this.inset && !(fromPlate && ball.leg.kind === 'pitch');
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
    sight.state.players.forEach(({ batter }, place) => {
      let teammate = this.team[place];
      const outfit = outfitAt(sight, place);
      if (teammate?.batter !== batter || SLOTS.some((slot) => teammate?.outfit[slot] !== outfit[slot])) {
        if (teammate) discard(teammate.root);
        teammate = this.team[place] = new Teammate(batter, place, outfit);
        this.root.add(teammate.root);
      }
      teammate.update(sight);
    });
  }
}
