import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  LinearSRGBColorSpace,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  SRGBColorSpace,
} from 'three';
import { text, verbatim } from '../../../core/text';
import type { ViewState } from '../../../hub/links/view';
import type { Output } from '../../../stage/display';

export const CURVES = {
  neutral: text('Neutral', 'Neutre'),
  none: text('None', 'Aucun'),
  reinhard: verbatim('Reinhard'),
  aces: verbatim('ACES'),
  agx: verbatim('AgX'),
};
export const ENCODINGS = { srgb: verbatim('sRGB'), linear: text('Linear', 'Linéaire') };
export const VALUES = { shown: text('As shown', 'À l’écran'), light: text('Linear light', 'Lumière linéaire') };

export const LABELS = {
  pixels: text('Pixels', 'Pixels'),
  magnifier: text('Magnifier', 'Loupe'),
  pin: text('Pin', 'Épingler'),
  across: text('Pixels across', 'Pixels de côté'),
  values: text('Values', 'Valeurs'),
  antialias: text('Anti-aliasing', 'Anticrénelage'),
  encoding: text('Encoding', 'Encodage'),
  toneMapping: text('Tone mapping', 'Mappage des tons'),
  exposure: text('Exposure', 'Exposition'),
};

export type Curve = keyof typeof CURVES;

export interface PixelView extends ViewState {
  pixels: boolean;
  magnifier: boolean;
  pin: string;
  across: number;
  values: keyof typeof VALUES;
  antialias: boolean;
  encoding: keyof typeof ENCODINGS;
  toneMapping: Curve;
  exposure: number;
}

const TONE_MAPPINGS = {
  neutral: NeutralToneMapping,
  // It only clips, and unlike three's NoToneMapping it keeps the exposure.
  none: LinearToneMapping,
  reinhard: ReinhardToneMapping,
  aces: ACESFilmicToneMapping,
  agx: AgXToneMapping,
};

export function outputOf({ antialias, magnifier, exposure, toneMapping, encoding }: PixelView): Output {
  const colorSpace = encoding === 'srgb' ? SRGBColorSpace : LinearSRGBColorSpace;
  return { antialias, isMeasured: magnifier, exposure, toneMapping: TONE_MAPPINGS[toneMapping], colorSpace };
}

/** A place in the picture, from 0 to 1 to the right and downwards. */
export interface Place {
  x: number;
  y: number;
}

/** `pin` is "X,Y" in percent, so that a link means the same place in a window of any size. */
export function readPin(pin: string): Place | null {
  const match = /^(\d+(?:\.\d+)?),(\d+(?:\.\d+)?)$/.exec(pin);
  const [x, y] = [Number(match?.[1]) / 100, Number(match?.[2]) / 100];
  return x <= 1 && y <= 1 ? { x, y } : null;
}

export function writePin({ x, y }: Place): string {
  return [x, y].map((share) => Number((share * 100).toFixed(2))).join(',');
}
