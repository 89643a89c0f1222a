// The editor's own limits, well inside the format's. They bind only what is being changed, so a file that goes beyond
// them opens unharmed.

export interface Range {
  min: number;
  max: number;
  step: number;
}

export const MAX_EDITOR_OBJECTS = 80;
export const MAX_UNDO_STEPS = 100;

export const RANGES = {
  wallFt: { min: 250, max: 650, step: 5 },
  wallHeightFt: { min: 4, max: 50, step: 1 },
  density: { min: 0.7, max: 1.4, step: 0.02 },
  gravity: { min: 0.5, max: 1.5, step: 0.05 },
  windMph: { min: -20, max: 20, step: 1 },
  gustsMph: { min: 0, max: 15, step: 1 },
  litInTurn: { min: 1, max: 4, step: 1 },
  turnDeg: { min: -180, max: 180, step: 15 },
  radiusFt: { min: 4, max: 50, step: 1 },
  swayFt: { min: 0, max: 150, step: 10 },
  swaySeconds: { min: 6, max: 40, step: 1 },
} satisfies Record<string, Range>;
