import { Color, Group } from 'three';
import { along, bearing, distance, HOME, type Point } from '@shared/core/geometry';
import { freshSpotUnder } from '@shared/game/spots';
import { playerAt } from '@shared/game/state';
import { CREW } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { CHALK, GOLD, INK, WARNING } from '../colours';
import type { Kit } from '../kit';
import { Label } from '../labels/label';
import type { ParkLook } from '../look/parks';
import { seatStyle } from '../look/seats';
import { type Copy, Instancer, type Model } from '../objects/instancer';
import { rectangle, steps } from '../park/site';
import { isOverhead, type Sight } from '../run/sight';
import { keepToMainView, LAYERS, toScene } from '../space';
import { lockOf, type PlanLine, planViewOf, type PlanView } from './plan-view';

const REFRESH_FRAMES = 15;
const COLOURS: Record<PlanLine['kind'], string> = { relay: CHALK, ride: GOLD, gap: WARNING };
const LINE = { widthFt: 3.4, edgeFt: 0.9, headFt: 11, dashFt: 9 };
/** Lines stop this short of their ends, where someone stands. */
const CLEARANCE_FT = 7;
const STATION_LABEL_FT = 18;
const EDGE_TINT = new Color(INK);
const WHITE = '#ffffff';

function arrowheads(kit: Kit, bearingsDeg: readonly number[], tipFt: number, lengthFt: number, halfFt: number): void {
  for (const bearingDeg of bearingsDeg) {
    const foot = along(HOME, bearingDeg, tipFt + lengthFt);
    kit.flat(
      WHITE,
      [along(HOME, bearingDeg, tipFt), along(foot, bearingDeg + 90, halfFt), along(foot, bearingDeg - 90, halfFt)],
      true,
    );
  }
}

/** Edged in ink, so that it shows on any ground. */
type Shape = Record<'edge' | 'face', Model>;

/** `build` is told how far to grow the shape. */
function edged(build: (kit: Kit, growFt: number) => void): Shape {
  return {
    edge: { build: (kit) => build(kit, LINE.edgeFt), layer: 0 },
    face: { build: (kit) => build(kit, 0), layer: 1 },
  };
}

/** Arrowheads that point in at the origin from `tipFt` away. */
function edgedArrowheads(bearingsDeg: readonly number[], tipFt: number): Shape {
  return edged((kit, growFt) =>
    arrowheads(kit, bearingsDeg, tipFt - growFt * 2, LINE.headFt + growFt * 3, LINE.headFt / 2 + growFt * 1.7),
  );
}

const SHAPES = {
  /** One foot long. */
  strip: edged((kit, growFt) => kit.flat(WHITE, rectangle({ x: 0, y: 0.5 }, LINE.widthFt + growFt * 2, 1), true)),
  head: edgedArrowheads([180], 0),
  station: edgedArrowheads([0, 90, 180, 270], 6),
  lock: edgedArrowheads([45, 135, 225, 315], CREW.reachFt + 3),
};

/** The route that the crew would play, where this machine's players should stand for it, and what a relay has locked on to. */
export class Plan {
  readonly root = new Group();
  private readonly marks: Instancer;
  private readonly labels = { station: new Label('advice'), gap: new Label('advice') };
  private view: PlanView = { lines: [], stations: [] };
  private viewKey = '';

  constructor(look: ParkLook) {
    this.marks = new Instancer(look, LAYERS.overlays);
    keepToMainView(this.marks.root);
    this.root.add(this.marks.root, this.labels.station, this.labels.gap);
  }

  update(sight: Sight): void {
    const { state, ownPlaces } = sight;
    this.root.visible = isOverhead(sight);
    if (!this.root.visible) return;
    const { serial, touches } = state.pitch;
    const key = [Math.floor(state.frame / REFRESH_FRAMES), serial, touches.length, state.phase].join();
    if (key !== this.viewKey) [this.view, this.viewKey] = [planViewOf(state, ownPlaces), key];
    this.marks.draw(() => this.addMarks(sight));
  }

  private addMarks(sight: Sight): void {
    const { state, aimSpot } = sight;
    const lock = lockOf(state);
    // The first leg keeps up with the batter's aim between refreshes, and gives way to a relay's own aim line.
    const lines = this.view.lines
      .map((line, index) => (index === 0 && aimSpot ? { ...line, from: aimSpot } : line))
      .slice(lock ? 1 : 0);
    for (const line of lines) this.drawLine(line, aimSpot ? 1 : 0.7);
    if (lock) this.stamp(SHAPES.lock, { ...lock.at, scale: 1 }, lock.inRange ? CHALK : WARNING);
    const gap = lines.find(({ kind }) => kind === 'gap');
    this.labels.gap.parts = gap ? [{ words: t('plaza.tooFar'), fill: WARNING, ink: INK }] : [];
    if (gap) this.labels.gap.position.copy(toScene(gap.from, 0).lerp(toScene(gap.to, 0), 0.5));
    this.labels.station.parts = [];
    for (const station of this.view.stations) this.showStation(sight, station);
  }

  private showStation(
    { state, ownPlaces, calm, seconds }: Sight,
    { place, ...station }: PlanView['stations'][number],
  ): void {
    const label = this.labels.station;
    const { colour } = seatStyle(place);
    const player = playerAt(state, place);
    const away = distance(player, station) > CREW.reachFt * 2;
    // A spot's own label hangs in the same place.
    const inSpot = freshSpotUnder(state, station, state.frame) !== undefined;
    const pulse = away && !calm ? 1.1 + Math.sin(seconds * 5) * 0.12 : 1;
    this.stamp(SHAPES.station, { ...station, scale: pulse }, colour);
    if (away) this.dashes(player, station, colour, CLEARANCE_FT * 2);
    if (away && !inSpot && ownPlaces.length === 1)
      label.parts = [{ words: t('plaza.standHere'), fill: colour, ink: INK }];
    label.position.copy(toScene({ x: station.x, y: station.y - STATION_LABEL_FT }, 0));
  }

  private drawLine({ kind, from, to }: PlanLine, opacity: number): void {
    if (kind === 'gap') return this.dashes(from, to, COLOURS.gap, 0);
    const [bearingDeg, feet] = [bearing(from, to), distance(from, to) - CLEARANCE_FT * 2];
    if (feet <= LINE.headFt) return;
    const start = along(from, bearingDeg, CLEARANCE_FT);
    this.strip(start, bearingDeg, feet - LINE.headFt, COLOURS[kind], opacity);
    this.stamp(
      SHAPES.head,
      { ...along(start, bearingDeg, feet), turnDeg: bearingDeg, scale: 1, opacity },
      COLOURS[kind],
    );
  }

  private dashes(from: Point, to: Point, colour: string, clearanceFt: number): void {
    const bearingDeg = bearing(from, to);
    for (const feet of steps(clearanceFt, distance(from, to) - clearanceFt, LINE.dashFt))
      this.strip(along(from, bearingDeg, feet), bearingDeg, LINE.dashFt / 2, colour);
  }

  private strip({ x, y }: Point, turnDeg: number, feet: number, colour: string, opacity = 1): void {
    this.stamp(SHAPES.strip, { x, y, turnDeg, scale: [1, 1, feet], opacity }, colour);
  }

  private stamp({ edge, face }: Shape, copy: Copy, colour: string): void {
    this.marks.addInstance(edge, { ...copy, z: 0, tint: EDGE_TINT, opacity: (copy.opacity ?? 1) * 0.75 });
    this.marks.addInstance(face, { ...copy, z: 0, tint: new Color(colour) });
  }
}
