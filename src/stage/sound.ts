import { record, startVoice, type Sound, type Voice } from './synth';

export type { Sound, Voice };

export interface Volumes {
  effects: number;
  music: number;
}

export const DEFAULT_VOLUMES: Volumes = { effects: 0.8, music: 0.6 };

/** A sound asked for many times at once, as when a whole formation explodes, is played once. */
const REPEAT_SECONDS = 0.03;

const PAN_STEPS = 4;

/** Holds any pile-up under full scale. The node also raises all that is below its threshold, by about 5 dB. */
const LIMITER = { threshold: -12, knee: 6, ratio: 20, attack: 0.001, release: 0.15 };
/** Room for what the limiter lets through before it acts. */
const HEADROOM = 0.8;

/** A gain that jumped would click. */
const VOLUME_GLIDE_SECONDS = 0.01;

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
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
  const [effects, music] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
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
    if (!this.output) {
      this.output = createOutput();
      this.applyVolumes();
    }
    // Safari says `interrupted` after a call or a sleep. It refuses while that lasts, and the next gesture asks again.
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
  }

  setVolumes(volumes: Volumes): void {
    if (volumes.effects === this.volumes.effects && volumes.music === this.volumes.music) return;
    this.volumes = volumes;
    this.applyVolumes();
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

  private applyVolumes(): void {
    const { output, volumes } = this;
    for (const channel of ['effects', 'music'] as const) {
      // Loudness is heard roughly as the square root of the gain.
      output?.[channel].gain.setTargetAtTime(volumes[channel] ** 2, output.context.currentTime, VOLUME_GLIDE_SECONDS);
    }
  }

  private inputAt({ places }: Output, channel: keyof Volumes, pan: number): AudioNode {
    return channel === 'music' ? places.music : places.effects[Math.round((pan + 1) * PAN_STEPS)]!;
  }
}
