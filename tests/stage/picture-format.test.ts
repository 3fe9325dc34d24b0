import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesPerPixel, pictureFormat } from '../../src/stage/picture-format';

test.each([
  ['1080p', 1920 * 1080, { samples: 4, isPacked: false, scale: 1 }],
  ['1440p', 2560 * 1440, { samples: 4, isPacked: true, scale: 1 }],
  ['4K', 3840 * 2160, { samples: 0, isPacked: false, scale: 1 }],
  ['5K', 5120 * 2880, { samples: 0, isPacked: true, scale: 1 }],
])('every pixel of a %s screen is drawn', (_, pixels, format) => {
  expect(pictureFormat(pixels, 4, true)).toEqual(format);
});

test('no screen takes more than 180 MB', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e8 }), fc.constantFrom(0, 4), fc.boolean(), (pixels, samples, mayPack) => {
      const format = pictureFormat(pixels, samples, mayPack);
      expect(pixels * format.scale ** 2 * bytesPerPixel(format)).toBeLessThan(180.001e6);
      expect(format.isPacked && !mayPack).toBe(false);
    }),
    { seed: 1 },
  );
});
