import { describe, expect, it } from 'vitest';
import { playCue } from './score';

function organNotesHz(touch: number) {
  const notes: number[] = [];
  const voices = {
    noise: () => undefined,
    tone: (voice: string, { hz }: { hz: number }) => voice === 'organ' && notes.push(hz),
  };
  playCue(voices, { kind: 'contact', place: 0, grade: 'great', touch, at: { x: 0, y: 0 } });
  return notes;
}

describe('the sound of a chain', () => {
  it('rises by a note for each touch, and the fourth completes the chord', () => {
    const [rising, chord] = [[0, 1, 2].flatMap(organNotesHz), organNotesHz(3)];
    expect(rising).toHaveLength(3);
    expect(chord).toEqual([...rising, expect.any(Number)]);
    expect(chord).toEqual([...new Set(chord)].sort((a, b) => a - b));
  });
});
