import { setTimeout as wait } from 'node:timers/promises';
import { at } from '@shared/core/list';

/** Longer than a Colyseus patch or a heartbeat, so that trials fall all over both cycles. */
const SCATTER_MS = 100;

export function percentile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.floor(share * (values.length - 1)),
  );
}

/** Every count of trials is odd, so the median is one of them. */
export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export async function repeat<Value>(count: number, trial: (index: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let index = 0; index < count; index++) values.push(await trial(index));
  return values;
}

export function rest(leastMs: number): Promise<void> {
  return wait(leastMs + Math.random() * SCATTER_MS);
}
