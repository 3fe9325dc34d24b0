import type { Texture } from 'three';
import { createRandom, randomBetween, type Stage } from '../../../sdk';
import { GLASS_COLORS } from '../colors';

export const BACKDROP = '#0d1117';
const TURN = 2 * Math.PI;

type Context = CanvasRenderingContext2D;

function fill(context: Context, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Ribbons that twist from pole to pole of a sphere. */
function ribbons(context: Context, count: number, width: number, color: string, shift = 0): void {
  const { width: across, height } = context.canvas;
  context.strokeStyle = color;
  context.lineWidth = width;
  for (let ribbon = -count; ribbon <= count; ribbon++) {
    const x = (ribbon / count) * across + shift;
    context.beginPath();
    context.moveTo(x, -20);
    context.bezierCurveTo(
      x + across * 0.3,
      height * 0.3,
      x + across * 0.1,
      height * 0.7,
      x + across * 0.4,
      height + 20,
    );
    context.stroke();
  }
}

/** Clear honey, with no more than a breath of cloud. */
export function amberGlass(stage: Stage): Texture {
  return stage.paintTexture(256, 128, (context) => {
    fill(context, GLASS_COLORS[0]);
    for (const width of [56, 40, 24]) ribbons(context, 2, width, 'rgba(190, 60, 0, 0.16)', 64);
    for (const width of [44, 34, 24, 14]) ribbons(context, 2, width, 'rgba(255, 200, 60, 0.17)');
  });
}

/** White ribbons tell teal from amber without colour, from any side. */
export function tealGlass(stage: Stage): Texture {
  return stage.paintTexture(256, 128, (context) => {
    fill(context, GLASS_COLORS[1]);
    ribbons(context, 4, 20, 'rgba(70, 230, 220, 0.45)');
    ribbons(context, 4, 6, '#eafffb');
  });
}

export function walnut(stage: Stage): Texture {
  const random = createRandom(1);
  const paint = (context: Context): void => {
    fill(context, '#6b4026');
    for (let streak = 0; streak < 420; streak++) {
      const y = randomBetween(random, -10, 522);
      const strength = randomBetween(random, 0.05, 0.24);
      context.strokeStyle = streak % 3 === 0 ? `rgba(176, 116, 66, ${strength})` : `rgba(42, 20, 10, ${strength})`;
      context.lineWidth = randomBetween(random, 0.6, streak % 7 === 0 ? 12 : 2.5);
      context.beginPath();
      for (let x = -16; x <= 528; x += 16) {
        const along = (x / 512) * TURN;
        context.lineTo(x, y + 7 * Math.sin(along + y / 70) + 2.5 * Math.sin(3 * along + y / 31));
      }
      context.stroke();
    }
  };
  return stage.paintTexture(512, 512, paint, 'connect4 walnut');
}

/** Black, and clear towards its edge. */
export function softShadow(stage: Stage): Texture {
  return stage.paintTexture(64, 64, (context) => {
    const gradient = context.createRadialGradient(32, 32, 20, 32, 32, 32);
    gradient.addColorStop(0, '#000c');
    gradient.addColorStop(1, '#0000');
    fill(context, gradient);
  });
}
