export { simulateCareer } from './career';
import { playTrial, type RunFigures, type Trial } from './trial';

export function play({ trial, seed }: { trial: Trial; seed: number }): RunFigures {
  return playTrial(trial, seed);
}
