// Engines disagree in the last bit of Math.sin and its kin, but agree on + − × ÷ and sqrt. These use only those.

const RADIANS_PER_DEGREE = Math.PI / 180;

export function sinDeg(degrees: number): number {
  const wrapped = degrees - 360 * Math.round(degrees / 360);
  const folded = Math.abs(wrapped) > 90 ? Math.sign(wrapped) * 180 - wrapped : wrapped;
  const x = folded * RADIANS_PER_DEGREE;
  let series = 1;
  for (let n = 16; n >= 2; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export function cosDeg(degrees: number): number {
  return sinDeg(degrees + 90);
}

/** For a slope from −1 to 1. Halving the angle twice makes a short series enough. */
function atanDeg(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 13; n >= 1; n -= 2) series = 1 / n - x * x * series;
  return (4 * x * series) / RADIANS_PER_DEGREE;
}

/** Like Math.atan2, in degrees, except that the sign of a zero makes no difference. */
export function atan2Deg(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * 90 - atanDeg(x / y);
  if (x > 0) return atanDeg(y / x);
  return atanDeg(y / x) + (y < 0 ? -180 : 180);
}
