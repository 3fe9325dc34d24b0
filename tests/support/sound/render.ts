// Runs in an empty page: plays cues and a tune through the real Speaker, whose context is an offline one.
import { createRandom, randomBetween } from '../../../src/core/random';
import { Speaker } from '../../../src/stage/sound';
import { TunePlayer } from '../../../src/stage/tune';
import { measure, SAMPLE_RATE } from './meter';

/** An offline context can stop only between blocks of this many samples. */
const BLOCK = 128;
const TUNE_CALL_SECONDS = 0.15;

const recordings = [];
const Offline = OfflineAudioContext;
// The Speaker's recordings take real time, in which this clock would run on by a different amount each time.
window.OfflineAudioContext = class extends Offline {
  startRendering() {
    recordings.push(super.startRendering());
    return recordings.at(-1);
  }
};

function base64(channels) {
  const both = new Float32Array(2 * channels[0].length);
  for (let at = 0; at < both.length; at++) both[at] = channels[at % 2][at >> 1];
  return new Uint8Array(both.buffer).toBase64();
}

export async function render({ cues, tune, seconds }, volumes, givesSamples) {
  const context = new Offline(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  Object.defineProperty(context, 'state', { value: 'running' });
  window.AudioContext = function () {
    return context;
  };
  const random = createRandom(1);
  Math.random = () => randomBetween(random, 0, 1);
  const speaker = new Speaker();
  speaker.setVolumes(volumes);
  speaker.unlock();

  const player = new TunePlayer(speaker, tune);
  const calls = [
    ...(volumes.effects ? cues : []).map(({ at, sound, pan, pitch }) => [at, () => speaker.play(sound, pan, pitch)]),
    ...Array.from({ length: volumes.music ? seconds / TUNE_CALL_SECONDS : 0 }, (_, call) => [
      call * TUNE_CALL_SECONDS,
      () => player.keepPlaying(),
    ]),
  ];
  for (const [block, due] of Map.groupBy(calls, ([at]) => Math.floor((at * SAMPLE_RATE) / BLOCK))) {
    void context.suspend((block * BLOCK) / SAMPLE_RATE).then(async () => {
      for (const [, call] of due) call();
      await Promise.all(recordings.splice(0));
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  const channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return { ...measure(channels), samples: givesSamples ? base64(channels) : undefined };
}
