import type { Payload } from '@shared/bridge/contract';
import type { PlaybackView } from '@shared/bridge/replays';
import { randomUint32 } from '@shared/core/random';
import { fail, ok, type Result } from '@shared/core/result';
import type { Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import type { ReplayStore } from '../../profile/replay-store';
import type { Broadcaster } from '../broadcaster';
import type { Ports } from '../ports';
import { Playback } from './playback';

const TICK_MS = 4;

/** Plays one replay at a time against the clock, and sends its render states as a live run's are sent. */
export class ReplayPlayer {
  private playing: { playback: Playback; stop: () => void } | null = null;

  constructor(
    private readonly ports: Pick<Ports, 'clock' | 'random'>,
    private readonly store: ReplayStore,
    private readonly broadcaster: Broadcaster,
    private readonly onChange: () => void,
  ) {}

  view(): PlaybackView | null {
    return this.playing?.playback.view() ?? null;
  }

  open(file: string): Result<undefined, Message> {
    const replay = this.store.read(file);
    if (!replay.ok) return replay;
    const played = this.play(replay.value);
    return played.ok ? played : fail(message('error.badReplay', { file, problem: played.error }));
  }

  play(replay: Replay): Result<undefined, Message> {
    const { clock, random } = this.ports;
    const opened = Playback.open(replay, randomUint32(random));
    if (!opened.ok) return opened;
    this.close();
    const playback = opened.value;
    let lastMs = clock.nowMs();
    const stop = clock.every(TICK_MS, () => {
      const [nowMs, { pitch, ended }] = [clock.nowMs(), playback];
      playback.play(nowMs - lastMs);
      lastMs = nowMs;
      if (playback.pitch !== pitch || playback.ended !== ended) this.onChange();
      this.broadcaster.sendRenderState(nowMs, playback.isStill, () => playback.renderState());
    });
    this.playing = { playback, stop };
    return ok();
  }

  steer({ pitch, speed, paused }: Payload<'steerReplay'>): Result<undefined, Message> {
    const playback = this.playing?.playback;
    if (!playback) return fail(message('error.noPlayback'));
    if (pitch !== undefined && !playback.jump(pitch, randomUint32(this.ports.random)))
      return fail(message('error.noSuchPitch'));
    playback.speed = speed ?? playback.speed;
    playback.paused = paused ?? playback.paused;
    this.broadcaster.hurryRenderState();
    return ok();
  }

  close(): void {
    this.playing?.stop();
    this.playing = null;
  }
}
