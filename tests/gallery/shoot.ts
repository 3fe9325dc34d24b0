// Remakes the pictures of the README and the docs from the built site. `npm run gallery -- -t snake` remakes some.
import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { SCENES } from './scenes';
import { encode, film, MOST_BYTES, TOUR_SIZE } from './tour';

const visit = useSite('dist', { relay: true });
mkdirSync('docs/pictures', { recursive: true });

// oxlint-disable-next-line vitest/expect-expect -- the picture is the product; `useSite` fails it on any page error
test.each(Object.entries(SCENES))('%s', async (name, arrange) => {
  const site = await visit('game=snake&quality=high', {
    viewport: { width: 1280, height: 720 },
    paints: true,
    // For the style that hides the badges.
    bypassCSP: true,
  });
  await arrange(site);
  const picture = await site.page.screenshot({ animations: 'disabled', style: '.place .badge { display: none }' });
  await sharp(picture).webp({ quality: 82 }).toFile(`docs/pictures/${name}.webp`);
});

test('tour', { timeout: 900_000 }, async () => {
  const site = await visit('game=snake&quality=high&embed=1', { viewport: TOUR_SIZE });
  const picture = await encode(await film(site));
  writeFileSync('docs/pictures/arcade.webp', picture);
  expect(picture.length).toBeLessThan(MOST_BYTES);
});
