// Tone's main entry opens an AudioContext of its own as it loads, with a clock in a blob worker that the page's security
// policy refuses. This one has the same classes, and opens nothing. None that is used here needs a worklet.
export {
  BiquadFilter,
  Clock,
  Context,
  FMSynth,
  Gain,
  MembraneSynth,
  MonoSynth,
  NoiseSynth,
  OfflineContext,
  Panner,
  Reverb,
  Sampler,
  Vibrato,
} from 'tone/build/esm/classes.js';
export { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
