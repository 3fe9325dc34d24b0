// The README's moving picture: a moment of each game, and a wipe to wireframe over the last.
import sharp from 'sharp';
import { TICKS_PER_SECOND } from '../../src/core/rules';
import { easeInOut } from '../../src/stage/easing';
import { SCENES } from './scenes';

export const TOUR_SIZE = { width: 720, height: 405 };
export const MOST_BYTES = 1_500_000;

const ORDER = ['invaders', 'connect4', 'snake', 'maze', 'bomberman'];
const TICKS_A_FRAME = 5;
/** The share of the last cut in which the wipe moves. It then rests on the wireframe. */
const WIPING = 0.75;

/** Returns the frames as PNG files. Each cut starts where the game's still picture is taken. */
export async function film(site, framesACut = 16) {
  const frames = [];
  const shoot = async () => {
    await site.step(TICKS_A_FRAME);
    const { data, width, height } = await site.picture();
    const frame = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
    frames.push(await frame.resize(TOUR_SIZE).png({ compressionLevel: 1 }).toBuffer());
  };
  for (const id of ORDER) {
    await SCENES[id](site);
    for (let frame = 0; frame < framesACut; frame++) await shoot();
  }
  for (let frame = 1; frame <= framesACut; frame++) {
    const way = easeInOut(Math.min(1, frame / framesACut / WIPING));
    await site.set({ wipe: 'wireframe', wipeAt: Number((1 - way).toFixed(2)) });
    await shoot();
  }
  return frames;
}

/** An animated WebP, at the best quality that fits. */
export async function encode(frames) {
  const delay = frames.map(() => Math.round((1000 * TICKS_A_FRAME) / TICKS_PER_SECOND));
  let picture;
  for (const quality of [75, 60, 45, 30]) {
    picture = await sharp(frames, { join: { animated: true } })
      .webp({ quality, delay, loop: 0 })
      .toBuffer();
    if (picture.length < MOST_BYTES) break;
  }
  return picture;
}
