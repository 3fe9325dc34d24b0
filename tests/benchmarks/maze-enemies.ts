import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { createRandom, randomInt } from '../../src/core/random';
import { createBot } from '../../src/games/maze/bot';
import { levelFormat } from '../../src/games/maze/level';
import { placePieces } from '../../src/games/maze/placement';
import { rules } from '../../src/games/maze/rules';
import { navigationOf, type EnemyStart, type Level } from '../../src/games/maze/state';

const ENEMIES = 100;
const TICKS = 3600;
const MAP = process.argv[2] ?? '../shared/data/maze/32room_000.map';

/** The map's own player and bonuses, with hunters at random within `reach` of the player along each axis. */
function crowded(level: Level, reach: number): Level {
  const random = createRandom(1);
  const pieces = placePieces(level, random);
  const near = (centre: number): number => Math.floor(centre) + randomInt(random, 2 * reach) - reach + 0.5;
  const enemies: EnemyStart[] = [];
  while (enemies.length < ENEMIES) {
    const at = { x: near(pieces.player.x), y: near(pieces.player.y) };
    if (navigationOf(level).grown.joins(pieces.player, at))
      enemies.push({ ...at, habit: enemies.length % 2 ? 'chase' : 'cutoff', speed: 3.5 });
  }
  return { ...level, pieces: { ...pieces, enemies } };
}

/** Times whole ticks of the rules, in processor time. The bot keeps the player moving and is not counted. */
function measure(level: Level): Record<string, number> {
  const state = rules.start([level], { mode: 'classic', difficulty: 'medium', level: 1, moves: '' }, 1);
  // Neither deaths nor the last bonus may end the run early.
  state.lives = state.bonusesLeft = TICKS;
  const bot = createBot(1);
  const times: number[] = [];
  let allRouted = NaN;
  for (let tick = 0; tick < TICKS; tick++) {
    if (state.bonuses.every((bonus) => bonus.collected)) for (const bonus of state.bonuses) bonus.collected = false;
    const commands = [bot(state)];
    const before = process.cpuUsage();
    rules.step(state, commands, () => {});
    const { user, system } = process.cpuUsage(before);
    // The first tick builds the navigation, which in a game the level check has done.
    if (tick > 0) times.push((user + system) / 1000);
    if (Number.isNaN(allRouted) && state.enemies.every((enemy) => enemy.planTick > 0)) allRouted = tick + 1;
  }
  times.sort((a, b) => a - b);
  const rounded = (ms: number): number => Number(ms.toFixed(2));
  return {
    'mean ms': rounded(times.reduce((sum, ms) => sum + ms) / times.length),
    '99% ms': rounded(times[Math.floor(times.length * 0.99)]!),
    'worst ms': rounded(times.at(-1)!),
    'ticks until all have a route': allRouted,
  };
}

if (existsSync(MAP)) {
  const parsed = levelFormat.parse(readFileSync(MAP, 'utf8'));
  if (!parsed.ok) throw new Error(parsed.problems[0]!.cause.en);
  const { level } = parsed;
  console.log(`${ENEMIES} enemies, ${TICKS} ticks, ${MAP} (${level.width} × ${level.height}), ${cpus()[0]?.model}`);
  console.table({
    'all over the map': measure(crowded(level, Math.max(level.width, level.height))),
    'within 40 of the player': measure(crowded(level, 40)),
  });
} else console.log(`Skipped: ${MAP} is missing. Give the path of a .map file.`);
