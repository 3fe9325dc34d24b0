/** What moves in the air round the garden. */
import type { GridSize, Part, Stage } from '../../../sdk';

const BUTTERFLIES = [0xffffff, 0x9fd0ff, 0xffc2e2, 0xffffff] as const;
const FIREFLIES = 22;
const SNOWFLAKES = 70;

/** They keep to the flower beds, where they cannot be taken for food. */
function drawButterflies(pebbles: Part, { width, height }: GridSize, { time }: Stage): void {
  for (const [index, color] of BUTTERFLIES.entries()) {
    const side = index % 2 === 0 ? -1 : 1;
    const drift = time * 0.23 + index * 2.1;
    const x = side * (width / 2 + 1.8 + 0.5 * Math.sin(drift * 5));
    const z = (height / 2) * Math.sin(drift);
    const y = 1.2 + 0.15 * Math.sin(time * 5 + index);
    const flap = 0.5 + 0.6 * Math.sin(time * 17 + index * 2);
    for (const wing of [-1, 1]) {
      pebbles.place(x + wing * 0.09 * Math.cos(flap), y + 0.09 * Math.sin(flap), z).tint(color);
      pebbles.turn(-wing * 0.5, 0, wing * flap).scale(0.14, 0.02, 0.26);
    }
  }
}

function drawFireflies(pebbles: Part, { width, height }: GridSize, { time }: Stage): void {
  for (let index = 0; index < FIREFLIES; index++) {
    const angle = index * 2.4 + time * 0.04 * (index % 2 === 0 ? 1 : -1);
    const reach = 1 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    const beyond = 1.9 + 0.6 * Math.sin(time * 0.9 + index);
    const x = (width / 2 + beyond) * reach * Math.cos(angle);
    pebbles.place(x, 1 + 0.3 * Math.sin(time * 1.7 + index * 3), (height / 2 + beyond) * reach * Math.sin(angle));
    pebbles
      .scale(0.07 + 0.04 * Math.sin(time * 3 + index * 5))
      .tint(0xd8ff7a)
      .glow(1.6);
  }
}

function drawSnow(pebbles: Part, { width, height }: GridSize, { time }: Stage): void {
  for (let index = 0; index < SNOWFLAKES; index++) {
    const fallen = (time * 0.16 + index * 0.377) % 1;
    const x = (((index * 0.7549) % 1) - 0.5) * (width + 10) + 0.4 * Math.sin(time + index);
    pebbles.place(x, 5 * (1 - fallen), (((index * 0.5698) % 1) - 0.5) * (height + 8));
    pebbles.scale(0.09 * Math.min(1, 5 * Math.sin(Math.PI * fallen))).glow(0.2);
  }
}

export const DRAW_AIR = { butterflies: drawButterflies, fireflies: drawFireflies, snow: drawSnow } as const;
