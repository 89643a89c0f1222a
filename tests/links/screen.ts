import type { RenderState } from '@shared/bridge/view';
import { botInput, SKILLS } from '@shared/game/bots';
import { actionOf, stickOf, valueOf } from '@shared/game/input';
import { calledHitter } from '@shared/game/relay';
import type { Player } from '@shared/game/state';
import { MS_PER_FRAME } from '@shared/game/tuning';
import { notReady } from '@shared/game/turns';
import { BallTrack } from '../../src-renderer/scene/timing/ball-track';
import { cuesOfOwnSwing } from '../../src-renderer/scene/timing/cues';
import { Feed } from '../../src-renderer/scene/timing/feed';
import type { Machine } from '../support/machine';

/** No two displays share a clock, so their frames fall at every offset from each other's. */
const REFRESH_TOLERANCE = 0.01;
/** The most that a well-timed swing is early or late. */
const SWING_ERROR_MS = 60;

/**
 * One player's page in virtual time: it draws by the renderer's own clock and ball track, and a scripted player plays by
 * what it draws. It is a process of its own, so it goes on through a hitch of the game's.
 */
export class Screen {
  frames = 0;
  /** Frames that showed the same moment as the one before. */
  stillFrames = 0;
  moment = 0;
  /** How far the drawing had run past each hit when the ball was first drawn leaving the bat. */
  readonly hits = new Map<string, { place: number; lateMs: number }>();
  /** The same for each pitch's verdict, which comes from confirmed frames alone. */
  readonly verdicts = new Map<number, number>();
  /** The grade shown on each press, and each grade that was confirmed. */
  readonly shownGrades = new Map<string, string>();
  readonly confirmedGrades = new Map<string, string>();
  /** This player's turns to swing, as confirmed. */
  readonly turns = new Set<string>();
  /** Everyone's position by frame: as first drawn, and as confirmed. */
  readonly drawnPlayers = new Map<number, Player[]>();
  readonly confirmedPlayers = new Map<number, Player[]>();
  private readonly feed = new Feed();
  private readonly track = new BallTrack();
  private readonly swung = new Set<string>();
  private errorMs = 0;

  constructor(readonly machine: Machine) {
    const { world, app } = machine;
    app.subscribe((event) => event.type === 'renderState' && this.receive(event.renderState));
    const frameMs = MS_PER_FRAME * (1 + (2 * world.random() - 1) * REFRESH_TOLERANCE);
    const frame = () => {
      world.scheduler.after(frameMs, frame);
      if (this.feed.renderState) this.draw(this.feed.renderState, world.nowMs);
    };
    frame();
  }

  get place() {
    return this.feed.renderState.place;
  }

  private receive(renderState: RenderState) {
    const { nowMs } = this.machine.world;
    const { frame, players, pitch } = renderState.confirmed;
    this.feed.receive(renderState, nowMs);
    this.confirmedPlayers.set(frame, players);
    if (pitch.leg?.hitter === this.place) this.turns.add(`${pitch.serial} ${pitch.touches.length}`);
    pitch.touches.forEach(({ place, grade }, touch) => {
      if (place === this.place) this.confirmedGrades.set(`${pitch.serial} ${touch}`, grade);
    });
  }

  private draw(renderState: RenderState, nowMs: number) {
    const { predicted, confirmed } = renderState;
    const moment = this.feed.clock.draw(nowMs);
    const ball = this.track.follow(renderState, moment, moment - this.moment);
    this.frames++;
    if (moment === this.moment) this.stillFrames++;
    this.moment = moment;
    if (!this.drawnPlayers.has(predicted.frame)) this.drawnPlayers.set(predicted.frame, predicted.players);
    const { serial, touches } = predicted.pitch;
    const touch = touches.at(-1);
    const key = `${serial} ${touches.length} ${touch?.place}`;
    const since = (then: number) => Math.max(0, moment - then) * MS_PER_FRAME;
    if (ball && touch && !this.hits.has(key)) this.hits.set(key, { place: touch.place, lateMs: since(touch.moment) });
    if (confirmed.phase === 'tally' && !this.verdicts.has(confirmed.pitch.serial))
      this.verdicts.set(confirmed.pitch.serial, since(confirmed.phaseFrame));
    this.play(renderState, nowMs);
  }

  private play(renderState: RenderState, nowMs: number) {
    const { predicted } = renderState;
    const input = botInput(predicted, this.place, SKILLS.expert);
    this.send('stick', stickOf(input));
    if (actionOf(input) === 'pick') this.send('pick', { card: valueOf(input) });
    if (actionOf(input) === 'swing' && notReady(predicted).includes(this.place))
      this.send('press', { action: 'swing', moment: this.moment });
    if (actionOf(input) === 'dash') this.send('press', { action: 'dash', moment: this.moment });

    const { leg, serial, touches, batter } = predicted.pitch;
    const key = `${serial} ${touches.length}`;
    const hitter = predicted.phase === 'pitch' ? batter : calledHitter(predicted);
    if (hitter !== this.place || this.swung.has(key)) return;
    if (this.moment < leg.arrival + this.errorMs / MS_PER_FRAME) return;
    this.swung.add(key);
    this.errorMs = (2 * this.machine.world.random() - 1) * SWING_ERROR_MS;
    const moment = this.feed.clock.momentAt(nowMs);
    const contact = cuesOfOwnSwing(renderState, moment).find((cue) => cue.kind === 'contact');
    if (contact) this.shownGrades.set(key, contact.grade);
    this.send('press', { action: 'swing', moment });
  }

  private send(name, payload) {
    this.machine.process.run(() => void this.machine.app.handle(name, payload));
  }
}
