import type { Texture } from 'three';
import { randomBetween, type Stage } from '../../../sdk';
import { GLASS_COLORS } from '../colors';

export const BACKDROP = '#0d1117';
/** How much of the table's radius is leather; the rest is its wooden rim. */
export const LEATHER_SHARE = 0.935;
const TURN = 2 * Math.PI;

type Context = CanvasRenderingContext2D;

function fill(context: Context, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function withStops(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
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
  const { random } = stage;
  return stage.paintTexture(512, 512, (context) => {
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
  });
}

/** The table's leather in a pool of light, with a tooled gilt border and a wooden rim. */
export function tableTop(stage: Stage): Texture {
  const middle = 512;
  return stage.paintTexture(2 * middle, 2 * middle, (context) => {
    const pool = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
    fill(context, withStops(pool, '#36485c', '#2d3d4f', '#1f2b3a', '#121923'));
    for (let speck = 0; speck < 9000; speck++) {
      context.fillStyle = speck % 2 ? 'rgba(255, 255, 255, 0.025)' : 'rgba(0, 0, 0, 0.07)';
      context.fillRect(randomBetween(stage.random, 0, 1024), randomBetween(stage.random, 0, 1024), 3, 3);
    }
    context.translate(middle, middle);
    const circle = (radius: number, width: number, color: string): void => {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.beginPath();
      context.arc(0, 0, radius, 0, TURN);
      context.stroke();
    };
    circle(middle * LEATHER_SHARE + 40, 80, '#4a2d1c');
    for (let radius = middle * LEATHER_SHARE; radius < middle; radius += 2) {
      circle(radius, 1.5, `rgba(24, 11, 5, ${randomBetween(stage.random, 0, 0.5)})`);
    }
    const gilt = '#6b5a38';
    for (const radius of [438, 462]) circle(radius, 2, gilt);
    context.fillStyle = gilt;
    for (let mark = 0; mark < 96; mark++) {
      context.rotate(TURN / 96);
      context.fill(new Path2D('M444 0 l6 -7 l6 7 l-6 7 z'));
    }
  });
}

/** A quarter of the studio's curtain: a wash of each side's colour, and darkness between them behind the board. */
export function curtain(stage: Stage): Texture {
  const width = 1024;
  const height = 512;
  return stage.paintTexture(width, height, (context) => {
    fill(context, '#141a24');
    for (const [x, color] of [
      [0.73, '255, 150, 60'],
      [0.27, '40, 190, 200'],
    ] as const) {
      const wash = context.createRadialGradient(x * width, height * 0.56, 0, x * width, height * 0.5, 250);
      fill(context, withStops(wash, ...[0.42, 0.24, 0.09, 0].map((strength) => `rgba(${color}, ${strength})`)));
    }
    for (let x = 0; x < width; x++) {
      const along = (x / width) * TURN;
      const pleat = Math.abs(Math.sin(22 * along + 1.1 * Math.sin(7 * along) + 0.6 * Math.sin(17 * along)));
      const depth = 0.2 + 0.4 * Math.min(1, Math.abs(x / width - 0.5) * 5);
      context.fillStyle = `rgba(8, 10, 15, ${0.12 + depth * (1 - pleat)})`;
      context.fillRect(x, 0, 1, height);
    }
    const clear = `${BACKDROP}00`;
    fill(context, withStops(context.createLinearGradient(0, 0, 0, height), BACKDROP, clear, clear, clear, BACKDROP));
  });
}
