import { Color, DataUtils, HalfFloatType, SRGBColorSpace } from 'three';
import type { Display } from '../../../stage/display';
import { clamp } from '../../../stage/easing';
import type { Place } from './view';

export interface Pixel {
  /** From the top left of the canvas. */
  column: number;
  row: number;
  /** Red, green and blue from 0 to 255, as the canvas holds them. */
  shown: number[];
  /** As the scene was drawn: before the edge blur, bloom, vignette and tone mapping. */
  light: number[];
}

/** A square of pixels round a chosen one. At the picture's edge it stays inside, and the chosen one is off centre. */
export interface Patch {
  across: number;
  /** Row by row, from the top left. */
  pixels: Pixel[];
  chosen: Pixel;
}

/** Call in the task that presented the frame: the browser clears the canvas's buffer afterwards. */
export function readPatch({ renderer, picture }: Display, place: Place, wanted: number): Patch {
  const { width, height } = picture;
  const across = Math.min(wanted, width, height);
  const column = clamp(Math.floor(place.x * width), 0, width - 1);
  const row = clamp(Math.floor(place.y * height), 0, height - 1);
  const left = clamp(column - (across >> 1), 0, width - across);
  const top = clamp(row - (across >> 1), 0, height - across);
  const bottom = height - top - across;

  const isFloat = picture.texture.type === HalfFloatType;
  const shown = new Uint8Array(across * across * 4);
  const light = new (isFloat ? Uint16Array : Uint8Array)(shown.length);
  const gl = renderer.getContext();
  renderer.setRenderTarget(null);
  gl.readPixels(left, bottom, across, across, gl.RGBA, gl.UNSIGNED_BYTE, shown);
  renderer.readRenderTargetPixels(picture, left, bottom, across, across, light);
  const decode = isFloat
    ? DataUtils.fromHalfFloat
    : (byte: number) => new Color().setRGB(byte / 255, 0, 0, SRGBColorSpace).r;

  const pixels = Array.from({ length: across * across }, (_, index): Pixel => {
    const [right, down] = [index % across, Math.floor(index / across)];
    const at = ((across - 1 - down) * across + right) * 4;
    return {
      column: left + right,
      row: top + down,
      shown: [...shown.subarray(at, at + 3)],
      light: [...light.subarray(at, at + 3)].map((stored) => decode(stored)),
    };
  });
  return { across, pixels, chosen: pixels[(row - top) * across + column - left]! };
}

export function luminance([red = 0, green = 0, blue = 0]: readonly number[]): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
