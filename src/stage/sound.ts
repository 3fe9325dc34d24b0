import { record, startVoice, type Sound, type Voice } from './synth';

export type { Sound, Voice };

export interface Volumes {
  effects: number;
  music: number;
}

/** A sound asked for many times at once, as when a whole formation explodes, is played once. */
const REPEAT_SECONDS = 0.03;

const PAN_STEPS = 4;

interface Heard {
  at: number;
  /** Undefined until it is asked for, and null while it is being made. */
  recording?: AudioBuffer | null;
}

interface Output {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
  /** Where sounds come in. Effects have a row of places, from left to right. */
  places: { effects: AudioNode[]; music: AudioNode };
  noise: AudioBuffer;
}

function createOutput(): Output {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -14, ratio: 6 });
  limiter.connect(context.destination);
  const [effects, music] = [new GainNode(context), new GainNode(context)];
  effects.connect(limiter);
  music.connect(limiter);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  const place = (pan: number, channel: GainNode): AudioNode => {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(channel);
    return panner;
  };
  const row = Array.from({ length: 2 * PAN_STEPS + 1 }, (_, step) => place(step / PAN_STEPS - 1, effects));
  return { context, effects, music, places: { effects: row, music: place(0, music) }, noise };
}

/** The page's one audio output. It is silent until `unlock`, since browsers allow sound only after a gesture. */
export class Speaker {
  private output: Output | null = null;
  private volumes: Volumes = { effects: 0, music: 0 };
  private readonly heard = new WeakMap<Sound, Heard>();

  /** The audio clock in seconds, or null while nothing can be heard. */
  get now(): number | null {
    return this.output?.context.state === 'running' ? this.output.context.currentTime : null;
  }

  unlock(): void {
    this.output ??= createOutput();
    // Safari says `interrupted` after a call or a sleep. It refuses while that lasts, and the next gesture asks again.
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
    this.setVolumes(this.volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.output) return;
    // Loudness is heard roughly as the square root of the gain.
    this.output.effects.gain.value = volumes.effects ** 2;
    this.output.music.gain.value = volumes.music ** 2;
  }

  /**
   * `pan` runs from -1, left, to 1, right; `pitch` multiplies every frequency. A sound that comes again is recorded,
   * since one buffer starts in a fraction of the time that its voices' nodes take to build.
   */
  play(sound: Sound, pan = 0, pitch = 1): void {
    const { output } = this;
    if (!output || this.volumes.effects === 0) return;
    const now = output.context.currentTime;
    const heard = this.heard.get(sound);
    if (heard && now - heard.at < REPEAT_SECONDS) return;
    if (heard) heard.at = now;
    else this.heard.set(sound, { at: now });
    if (heard?.recording) {
      const source = output.context.createBufferSource();
      source.buffer = heard.recording;
      if (pitch !== 1) source.playbackRate.value = pitch;
      source.connect(this.inputAt(output, 'effects', pan));
      return source.start();
    }
    for (const voice of sound) this.sing(voice, 'effects', now, pan, pitch);
    if (!heard || heard.recording === null) return;
    heard.recording = null;
    void record(output, sound).then((recording) => (heard.recording = recording));
  }

  sing(voice: Voice, channel: keyof Volumes, when: number, pan = 0, pitch = 1): void {
    if (!this.output || this.volumes[channel] === 0 || voice.volume <= 0) return;
    startVoice(this.output, voice, this.inputAt(this.output, channel, pan), when, pitch);
  }

  private inputAt({ places }: Output, channel: keyof Volumes, pan: number): AudioNode {
    return channel === 'music' ? places.music : places.effects[Math.round((pan + 1) * PAN_STEPS)]!;
  }
}
