/** One synthesised note or noise. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz. For `noise`, the middle of the band that is heard. */
  from: number;
  /** The pitch slides here by the end. */
  to?: number;
  seconds: number;
  /** About 0.1 for a tick and 0.6 for a blast. */
  volume: number;
  /** Seconds before it starts. */
  delay?: number;
  /** Seconds to reach its volume, from which it dies away. */
  attack?: number;
  /** A low-pass filter in hertz, to soften a square or a sawtooth. */
  cutoff?: number;
}

/** A sound effect: voices played together. */
export type Sound = readonly Voice[];

export interface Volumes {
  effects: number;
  music: number;
}

/** A sound asked for many times at once, as when a whole formation explodes, is played once. */
const REPEAT_SECONDS = 0.03;

interface Output {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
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
  return { context, effects, music, noise };
}

/** The page's one audio output. It is silent until `unlock`, since browsers allow sound only after a gesture. */
export class Speaker {
  private output: Output | null = null;
  private volumes: Volumes = { effects: 0, music: 0 };
  private readonly lastPlayed = new WeakMap<Sound, number>();

  /** The audio clock in seconds, or null while nothing can be heard. */
  get now(): number | null {
    return this.output?.context.state === 'running' ? this.output.context.currentTime : null;
  }

  unlock(): void {
    this.output ??= createOutput();
    if (this.output.context.state === 'suspended') void this.output.context.resume();
    this.setVolumes(this.volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.output) return;
    // Loudness is heard roughly as the square root of the gain.
    this.output.effects.gain.value = volumes.effects ** 2;
    this.output.music.gain.value = volumes.music ** 2;
  }

  /** `pan` runs from -1, left, to 1, right; `pitch` multiplies every frequency. */
  play(sound: Sound, pan = 0, pitch = 1): void {
    if (!this.output) return;
    const now = this.output.context.currentTime;
    if (now - (this.lastPlayed.get(sound) ?? -1) < REPEAT_SECONDS) return;
    this.lastPlayed.set(sound, now);
    for (const voice of sound) this.sing(voice, 'effects', now, pan, pitch);
  }

  sing(voice: Voice, channel: keyof Volumes, when: number, pan = 0, pitch = 1): void {
    if (!this.output || this.volumes[channel] === 0 || voice.volume <= 0) return;
    const { context, noise } = this.output;
    const start = when + (voice.delay ?? 0);
    const end = start + voice.seconds;
    const filter = new BiquadFilterNode(context, { frequency: voice.cutoff ?? 12_000 });
    const source =
      voice.wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: voice.wave });
    if (voice.wave === 'noise') filter.type = 'bandpass';
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(voice.from * pitch, start);
    if (voice.to) frequency.exponentialRampToValueAtTime(voice.to * pitch, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(voice.volume, start + Math.min(voice.attack ?? 0.004, voice.seconds / 2));
    envelope.gain.exponentialRampToValueAtTime(voice.volume / 200, end);
    const panner = new StereoPannerNode(context, { pan });
    source.connect(filter).connect(envelope).connect(panner).connect(this.output[channel]);
    source.addEventListener('ended', () => panner.disconnect());
    source.start(start);
    source.stop(end);
  }
}
