// Prints the balance figures of docs/games/bomberman.md. Arguments: `bots`, `battle` or `campaign`, then a count.
import type { Player } from '../../src/core/rules';
import { createBot } from '../../src/games/bomberman/bot';
import { SKILLS } from '../../src/games/bomberman/bots/skills';
import type { Difficulty, State } from '../../src/games/bomberman/state';
import { campaignLevels } from '../bomberman/play';
import { standIn } from '../bomberman/stand-in';
import { diedByOwnBombAlone, entriesPerSecond, playCampaign, playRound, type Trial } from '../bomberman/trials';
import { median } from './median';

const [only, count] = process.argv.slice(2);
const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard'];
const seeds = (usual: number): number[] => Array.from({ length: Number(count ?? usual) }, (_, seed) => seed);
const seconds = (trials: Trial[]): string => `${Math.round(median(trials.map(({ ticks }) => ticks)) / 60)} s`;

function battles(
  name: string,
  rounds: number,
  make: (seed: number, seat: number) => Player<State>,
  rivals: Difficulty,
): void {
  const trials = seeds(rounds).map((seed) =>
    playRound(
      seed,
      [0, 1, 2, 3].map((seat) => (seat === seed % 4 ? make(seed, seat) : createBot(seed, seat, SKILLS[rivals]))),
    ),
  );
  const share = (test: (trial: Trial, seat: number) => boolean): string =>
    `${((100 * trials.filter((trial, seed) => test(trial, seed % 4)).length) / trials.length).toFixed(1)}%`;
  console.log(
    `${name} against three ${rivals} bots, ${trials.length} rounds:`,
    `wins ${share(({ state }, seat) => state.winner === seat)},`,
    `draws ${share(({ state }) => state.winner === -1)},`,
    `dies by its own bomb alone ${share(diedByOwnBombAlone)},`,
    `median ${seconds(trials)}, ${entriesPerSecond(trials, (seed) => seed % 4).toFixed(2)} tape entries a second`,
  );
}

if (!only || only === 'bots')
  for (const rivals of DIFFICULTIES) battles('hard bot', rivals === 'easy' ? 500 : 100, createBot, rivals);
if (!only || only === 'battle') for (const rivals of DIFFICULTIES) battles('stand-in', 60, standIn, rivals);
if (!only || only === 'campaign') {
  for (const difficulty of DIFFICULTIES) {
    const runs = seeds(10).map((seed) => playCampaign(seed, standIn(seed), difficulty, 1, campaignLevels.length));
    const levels = campaignLevels.map((_, index) => {
      const trials = seeds(10).map((seed) => playCampaign(seed, standIn(seed), difficulty, index + 1));
      const cleared = trials.filter(({ state }) => state.outcome === 'won').length;
      const lost = trials.reduce((sum, { state }) => sum + state.timesCaught, 0) / trials.length;
      return `  level ${index + 1}: cleared ${cleared}, median ${seconds(trials)}, ${lost.toFixed(2)} lives lost`;
    });
    console.log(
      `stand-in, ${difficulty} campaign, ${runs.length} runs: won ${runs.filter(({ state }) => state.outcome === 'won').length},`,
      `median level ${median(runs.map(({ state }) => state.level))}, median ${seconds(runs)}\n${levels.join('\n')}`,
    );
  }
}
