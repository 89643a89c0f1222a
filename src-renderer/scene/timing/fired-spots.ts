import type { GameState } from '@shared/game/state';

/** The spots that this pitch's ball has come down in, in order. The rules count one from the touch that sends it there. */
export function firedSpots({ routes, pitch, frame }: GameState): { index: number; place: number }[] {
  const shots = routes?.shots ?? [];
  const inTheAir = pitch.leg !== null && pitch.tally === null && frame < pitch.leg.arrival;
  return shots
    .slice(0, inTheAir ? -1 : undefined)
    .flatMap(({ spots }, touch) =>
      spots.map((index) => ({ index, place: pitch.touches[touch]?.place ?? pitch.batter })),
    );
}
