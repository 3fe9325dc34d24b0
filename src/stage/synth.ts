/** One synthesised note or noise. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz. For `noise`, the middle of the band that is heard. */
  from: number;
  /** The pitch slides here by the end. */
  to?: number;
  seconds: number;
  /** About 0.1 for a tick and 0.3 to 0.5 for a blast. */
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

export interface Synth {
  context: BaseAudioContext;
  /** A second of white noise. */
  noise: AudioBuffer;
}

/** A wave that stopped short of zero would click. */
const RELEASE_SECONDS = 0.01;

/** Builds and starts the nodes of one voice. */
export function startVoice({ context, noise }: Synth, voice: Voice, into: AudioNode, when: number, pitch = 1): void {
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
  envelope.gain.linearRampToValueAtTime(0, end + RELEASE_SECONDS);
  source.connect(filter).connect(envelope).connect(into);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(start);
  source.stop(end + RELEASE_SECONDS);
}

/** Plays a sound into a buffer, off the page's thread. */
export function record({ context: { sampleRate }, noise }: Synth, sound: Sound): Promise<AudioBuffer> {
  const seconds = RELEASE_SECONDS + Math.max(0, ...sound.map((voice) => (voice.delay ?? 0) + voice.seconds));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  for (const voice of sound) if (voice.volume > 0) startVoice({ context, noise }, voice, context.destination, 0);
  return context.startRendering();
}
