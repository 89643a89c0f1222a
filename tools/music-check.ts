export interface Level {
  lufs: number;
  truePeakDb: number;
}

/** One piece at one mix. `clickDb` and `gapDb` say how much worse the loop's join is than the worst other bar line. */
export interface Figures extends Level {
  piece: string;
  mix: string;
  clickDb: number;
  gapDb: number;
}

const LIMITS = { spreadLu: 2, underCuesLu: 6, joinDb: 3 };

const amplitudeOf = ({ truePeakDb }: Level): number => 10 ** (truePeakDb / 20);

/** What is wrong with the music, in words. A figure that is not a number fails. */
export function faultsOf(takes: Figures[], cues: Record<'weak' | 'loudest', Level>): string[] {
  return takes.flatMap((take) => {
    const loudest = Math.max(...takes.filter(({ mix }) => mix === take.mix).map(({ lufs }) => lufs));
    const checks = {
      [`is more than ${LIMITS.spreadLu} LU under the loudest piece`]: loudest - take.lufs <= LIMITS.spreadLu,
      [`is less than ${LIMITS.underCuesLu} LU under a weak hit`]: cues.weak.lufs - take.lufs >= LIMITS.underCuesLu,
      'could clip with the loudest cues': amplitudeOf(take) + amplitudeOf(cues.loudest) < 1,
      'clicks where it loops': take.clickDb <= LIMITS.joinDb,
      'has a gap where it loops': take.gapDb <= LIMITS.joinDb,
    };
    return Object.entries(checks).flatMap(([fault, passes]) => (passes ? [] : `${take.piece}, ${take.mix}, ${fault}`));
  });
}
