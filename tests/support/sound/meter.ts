export const SAMPLE_RATE = 48_000;

/** The two K-weighting filters of ITU-R BS.1770 at 48 kHz, as b0, b1, b2, a1 and a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function filtered(samples, [b0, b1, b2, a1, a2]) {
  const result = new Float64Array(samples.length);
  for (let at = 0, first = 0, second = 0; at < samples.length; at++) {
    result[at] = b0 * samples[at] + first;
    first = b1 * samples[at] - a1 * result[at] + second;
    second = b2 * samples[at] - a2 * result[at];
  }
  return result;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const lufs = (power) => -0.691 + 10 * Math.log10(power);

/** Integrated loudness in LUFS: blocks of 400 ms, one every 100 ms, less those below the two gates. */
function loudness(channels) {
  const hop = SAMPLE_RATE / 10;
  const hops = new Float64Array(Math.floor(channels[0].length / hop));
  for (const channel of channels) {
    const weighted = K_WEIGHTING.reduce(filtered, channel);
    for (let at = 0; at < hops.length * hop; at++) hops[Math.floor(at / hop)] += weighted[at] ** 2 / hop;
  }
  const blocks = Array.from(hops.slice(3), (_, at) => mean(hops.slice(at, at + 4))).filter((one) => lufs(one) > -70);
  const gate = lufs(mean(blocks)) - 10;
  return lufs(mean(blocks.filter((one) => lufs(one) > gate)));
}

/** `peak` is the largest sample, and `offset` the largest mean of a channel, both in dB of full scale. */
export function measure(channels) {
  let [peak, offset] = [0, 0];
  for (const channel of channels) {
    let sum = 0;
    for (let at = 0; at < channel.length; at++) {
      peak = Math.max(peak, Math.abs(channel[at]));
      sum += channel[at];
    }
    offset = Math.max(offset, Math.abs(sum / channel.length));
  }
  return { loudness: loudness(channels), peak: 20 * Math.log10(peak), offset: 20 * Math.log10(offset) };
}
