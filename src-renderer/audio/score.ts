import type { Grade } from '@shared/game/content/difficulties';
import type { DeliveryId } from '@shared/game/content/pitchers';
import type { Cue } from '../scene/timing/cues';
import { chime, hzOf, type Voices } from './notes';
import { playBobble, playBust, playPlan, playRide, playSpot } from './route-sounds';

/** Semitones above middle C, and a length in beats. */
type Tune = readonly (readonly [number, number])[];

const BEAT_SECONDS = 0.12;
/** One note for each touch. */
const CHORD = [0, 4, 7, 12];
const BONUS_SCALE = [12, 14, 16, 19, 21, 24, 26, 28, 31, 33];
const CRACK: Record<Grade, number> = { perfect: 1, great: 0.8, good: 0.6, weak: 0.35 };

// prettier-ignore
const TUNES = {
  intro: [[0, 1], [4, 1], [7, 1], [9, 2], [7, 1], [9, 1], [12, 5]],
  out: [[-5, 2], [-6, 2], [-8, 5]],
  won: [[7, 1], [7, 1], [12, 2], [9, 1], [9, 1], [14, 2], [11, 1], [14, 1], [17, 2], [16, 8]],
  lost: [[7, 3], [3, 3], [2, 3], [-1, 3], [0, 8]],
} satisfies Record<string, Tune>;

function organ(voices: Voices, semitones: number, seconds: number, delaySeconds = 0): void {
  voices.tone('organ', { hz: hzOf(semitones), gain: 0.14, seconds, delaySeconds, attackSeconds: 0.012, hold: 0.6 });
}

function playTune(voices: Voices, tune: Tune): void {
  let beat = 0;
  for (const [semitones, beats] of tune) {
    for (const octave of [0, -12]) organ(voices, semitones + octave, beats * BEAT_SECONDS * 1.3, beat * BEAT_SECONDS);
    beat += beats;
  }
}

function playContact(voices: Voices, grade: Grade, touch: number): void {
  const strength = CRACK[grade];
  voices.noise({ hz: 900 + strength * 2400, gain: 2.2 * strength, seconds: 0.09 });
  voices.tone('triangle', { hz: 400 + strength * 900, toHz: 220, gain: 0.7, seconds: 0.07 });
  voices.tone('sine', { hz: 160, toHz: 55, gain: 0.7 * strength, seconds: 0.2 });
  // The crack comes back off the stands.
  voices.noise({ hz: 1500, gain: 0.3 * strength, seconds: 0.4, delaySeconds: 0.13 });
  if (grade === 'perfect') voices.tone('sine', { hz: hzOf(36), gain: 0.14, seconds: 0.7 });
  const complete = touch === CHORD.length - 1;
  for (const note of CHORD.slice(complete ? 0 : touch, touch + 1)) organ(voices, note, complete ? 1.8 : 0.7, 0.04);
}

function playFireworks(voices: Voices): void {
  for (let shell = 0; shell < 5; shell++) {
    const delaySeconds = shell * 0.22;
    voices.tone('sine', { hz: 110, toHz: 40, gain: 0.3, seconds: 0.3, delaySeconds });
    voices.noise({ hz: 3200, toHz: 700, gain: 0.25, seconds: 0.5, delaySeconds });
  }
}

/** Each is over before the release, so that none masks the sound that a batter times the swing by. */
const TELLS: Record<DeliveryId, (voices: Voices) => void> = {
  fastball(voices) {
    voices.tone('triangle', { hz: 190, toHz: 120, gain: 0.4, seconds: 0.14 });
  },
  heater(voices) {
    voices.noise({ hz: 500, toHz: 5200, gain: 0.5, seconds: 0.58, attackSeconds: 0.35, hold: 0.8 });
    voices.tone('sawtooth', { hz: 70, toHz: 260, gain: 0.1, seconds: 0.58, attackSeconds: 0.1, hold: 0.8 });
  },
  changeup(voices) {
    for (const [index, note] of [19, 15, 7].entries()) {
      voices.tone('sine', { hz: hzOf(note), gain: 0.25, seconds: 0.24, delaySeconds: index * 0.17, hold: 0.3 });
    }
  },
  curve(voices) {
    voices.tone('sine', { hz: 480, toHz: 1400, gain: 0.17, seconds: 0.28, attackSeconds: 0.04, hold: 0.9 });
    voices.tone('sine', { hz: 1400, toHz: 560, gain: 0.17, seconds: 0.32, delaySeconds: 0.26, hold: 0.7 });
  },
  knuckle(voices) {
    for (let flap = 0; flap < 9; flap++) {
      voices.tone('triangle', {
        hz: flap % 2 ? 700 : 880,
        toHz: 620,
        gain: 0.22,
        seconds: 0.08,
        delaySeconds: flap * 0.062,
        hold: 0.4,
      });
    }
  },
  stutter(voices) {
    for (const delaySeconds of [0, 0.1, 0.2, 0.42]) {
      voices.tone('sawtooth', { hz: 330, toHz: 150, gain: 0.22, seconds: 0.07, delaySeconds, hold: 0.5 });
    }
  },
};

/** However many bonuses there are, they climb the scale once. */
function playBonus(voices: Voices, step: number, of: number): void {
  const rung = Math.floor((step - 1) * Math.min(1, BONUS_SCALE.length / of));
  chime(voices, BONUS_SCALE.slice(rung, rung + 1));
}

/** A slide whistle for the spin, and a thud for sitting down. */
function playWhiff(voices: Voices): void {
  voices.tone('sine', { hz: 1500, toHz: 380, gain: 0.16, seconds: 0.5, attackSeconds: 0.03, hold: 0.8 });
  voices.tone('sine', { hz: 140, toHz: 60, gain: 0.45, seconds: 0.16, delaySeconds: 0.5 });
}

function playGeyser(voices: Voices): void {
  voices.noise({ hz: 400, toHz: 2800, gain: 0.7, seconds: 0.6, attackSeconds: 0.04, hold: 0.4 });
  voices.tone('sine', { hz: 220, toHz: 990, gain: 0.16, seconds: 0.5, hold: 0.6 });
}

/** What each cue sounds like. */
export function playCue(voices: Voices, cue: Cue): void {
  switch (cue.kind) {
    case 'contact':
      return playContact(voices, cue.grade, cue.touch);
    case 'swing':
      return voices.noise({ hz: 500, toHz: 1900, gain: 0.45, seconds: 0.18, attackSeconds: 0.03 });
    case 'whiff':
      return playWhiff(voices);
    case 'windup':
      return TELLS[cue.delivery](voices);
    case 'flung':
      return playGeyser(voices);
    case 'ping':
      return chime(voices, [19, 24 + (CHORD[cue.place] ?? 0)]);
    case 'release':
      return voices.noise({ hz: 2200, toHz: 900, gain: 0.3, seconds: 0.22 });
    case 'dash':
      return voices.noise({ hz: 700, toHz: 3600, gain: 0.3, seconds: 0.25, attackSeconds: 0.05 });
    case 'flag':
      return voices.tone('sine', { hz: hzOf(CHORD[cue.place] ?? 0), toHz: 900, gain: 0.22, seconds: 0.12 });
    case 'cheer':
      return voices.tone('sine', { hz: 1300 + cue.place * 150, toHz: 2500, gain: 0.1, seconds: 0.3, hold: 0.6 });
    case 'homer':
      return playFireworks(voices);
    case 'sign':
      return chime(voices, [24, 19, 28, 24, 31]);
    case 'spot':
      return playSpot(voices, cue.spot, cue.nth);
    case 'plan':
      return playPlan(voices, cue.length, cue.added);
    case 'ride':
      return playRide(voices);
    case 'bust':
      return playBust(voices);
    case 'bobble':
      return playBobble(voices);
    case 'save':
      return chime(voices, [7, 12, 19, 24]);
    case 'bonus':
      return playBonus(voices, cue.step, cue.of);
    case 'total':
      return chime(voices, [24, 28, 31, 36]);
    case 'intro':
    case 'out':
    case 'won':
    case 'lost':
      return playTune(voices, TUNES[cue.kind]);
  }
}
