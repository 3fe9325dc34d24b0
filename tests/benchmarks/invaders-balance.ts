/** How long the 250 ms stand-in lasts, and which waves it can clear. The argument is the number of seeds. */
import { MODES, type ModeId } from '../../src/games/invaders/modes';
import { DIFFICULTIES, type Difficulty } from '../../src/games/invaders/tuning';
import { playOut } from '../invaders/stand-in';
import { median } from './median';

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 11) }, (_, index) => index + 1);
const WAVES = Array.from({ length: 20 }, (_, index) => index + 1);
const LONGEST_TICKS = 60 * 60 * 60;

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

function unbeatenWaves(mode: ModeId, difficulty: Difficulty): string {
  const clears = (level: number): boolean =>
    SEEDS.some((seed) => playOut({ mode, difficulty, seed, level, wave: level + 1 }).state.wave > level);
  return WAVES.filter((level) => !clears(level)).join(' ') || 'none';
}

console.log(
  'mode\tdifficulty\tmedian\trange\twave\toverrun\tfirst boss\tentries/s\twaves to 20 never cleared from their start',
);
for (const mode of Object.keys(MODES) as ModeId[]) {
  for (const difficulty of Object.keys(DIFFICULTIES) as Difficulty[]) {
    const games = SEEDS.map((seed) => playOut({ mode, difficulty, seed, ticks: LONGEST_TICKS }));
    const times = games.map(({ seconds }) => seconds);
    const row = [
      mode,
      difficulty,
      clock(median(times)),
      `${clock(Math.min(...times))}-${clock(Math.max(...times))}`,
      median(games.map(({ state }) => state.wave)),
      `${games.filter(({ state }) => state.overrun).length}/${games.length}`,
      MODES[mode].hasExtras
        ? clock(median(SEEDS.map((seed) => playOut({ mode, difficulty, seed, level: 5, wave: 6 }).seconds)))
        : '',
      median(games.map(({ entriesASecond }) => entriesASecond)).toFixed(1),
      MODES[mode].hasExtras ? unbeatenWaves(mode, difficulty) : '',
    ];
    console.log(row.join('\t'));
  }
}
