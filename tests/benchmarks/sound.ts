// Measures a busy minute of each game's sound: `npm run bench:sound`. Given a folder, it also writes the WAV files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { DEFAULT_VOLUMES } from '../../src/stage/sound';
import { SAMPLE_RATE } from '../support/sound/meter';
import { BUSY, FULL_VOLUMES, openStudio, pileUp, play } from '../support/sound/studio';

const [folder] = process.argv.slice(2);

/** Two channels of 32-bit floats, which keep whatever would clip. */
function wav(samples) {
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  const words = { 4: 36 + samples.length, 16: 16, 24: SAMPLE_RATE, 28: 8 * SAMPLE_RATE, 40: samples.length };
  for (const [at, value] of Object.entries(words)) head.writeUInt32LE(value, Number(at));
  for (const [at, value] of Object.entries({ 20: 3, 22: 2, 32: 8, 34: 32 })) head.writeUInt16LE(value, Number(at));
  return Buffer.concat([head, samples]);
}

if (folder) mkdirSync(folder, { recursive: true });
const studio = await openStudio();
const rows = {};
for (const id of Object.keys(BUSY)) {
  const render = async (name, take, volumes) => {
    const { samples, ...figures } = await studio.render(take, volumes, Boolean(folder));
    if (folder) writeFileSync(`${folder}/${id}-${name}.wav`, wav(Buffer.from(samples, 'base64')));
    return figures;
  };
  const minute = await play(id);
  const mix = await render('mix', minute, DEFAULT_VOLUMES);
  const effects = await render('effects', minute, { ...DEFAULT_VOLUMES, music: 0 });
  const music = await render('music', minute, { ...DEFAULT_VOLUMES, effects: 0 });
  const figures = {
    sounds: minute.cues.length,
    'mix, LUFS': mix.loudness,
    effects: effects.loudness,
    music: music.loudness,
    'margin, dB': effects.loudness - music.loudness,
    'peak, dBFS': mix.peak,
    'at full': (await render('full', minute, FULL_VOLUMES)).peak,
    'pile-up': (await render('pile-up', pileUp(id), FULL_VOLUMES)).peak,
    DC: mix.offset,
  };
  rows[id] = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(1))]));
}
await studio.close();
console.table(rows);
