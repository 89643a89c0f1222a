/** The chance that a bell-shaped error is within a window. The logistic curve is within a point of the normal one. */
export function chanceWithin(windowMs: number, spreadMs: number): number {
  const z = windowMs / spreadMs;
  return Math.tanh(0.798 * z + 0.0357 * z ** 3);
}
