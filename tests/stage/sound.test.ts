import { afterEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../src/stage/sound';

afterEach(() => vi.unstubAllGlobals());

test.each(['suspended', 'interrupted'])('a gesture resumes audio that is %s, even after a refusal', async (state) => {
  const context = {
    state: 'running',
    currentTime: 5,
    createBuffer: () => ({ length: 1, copyToChannel() {} }),
    resume: async () => void (context.state = 'running'),
  };
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  for (const name of ['DynamicsCompressorNode', 'GainNode', 'StereoPannerNode']) {
    vi.stubGlobal(name, function () {
      return { gain: { setTargetAtTime() {} }, connect: (next) => next };
    });
  }
  const speaker = new Speaker();
  speaker.unlock();
  context.state = state;
  vi.spyOn(context, 'resume').mockRejectedValueOnce(new Error('still in a call'));
  speaker.unlock();
  expect(speaker.now).toBe(null);
  speaker.unlock();
  expect(speaker.now).toBe(5);
});
