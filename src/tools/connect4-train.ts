// Learns the engine's evaluation from self-play: npm run train:connect4 -- [--rounds N] [--games N] [--nodes N] [--fresh]
// Each round plays games, fits weights to all games so far, and keeps them only if they win a match against the last.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom, randomInt } from '../core/random';
import { isFinished, isFull, place, winner } from '../games/connect4/board';
import { Engine } from '../games/connect4/engine';
import {
  decodeWeights,
  Evaluation,
  FEATURE_OF,
  FEATURES,
  lateness,
  LINE_STATES,
  SCORE_SCALE,
  STATES,
  threatState,
  weightIndex,
  weightOfStep,
  ZERO_CHARACTER,
} from '../games/connect4/engine/evaluation';
import { cellsOf, MARBLE, PLAYABLE } from '../games/connect4/engine/lines';
import { isSeveral, Position } from '../games/connect4/engine/position';
import { WEIGHTS } from '../games/connect4/engine/weights';
import { digitOf, readPosition } from '../games/connect4/notation';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '4' },
    games: { type: 'string', default: '2000' },
    nodes: { type: 'string', default: '3000' },
    match: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    fresh: { type: 'boolean' },
    /** Where labelled positions are kept, so that a later run can add to them. */
    samples: { type: 'string' },
  },
});
const random = createRandom(Number(values.seed));
/** How much of a label comes from the rest of the game, as opposed to the search of the position itself. */
const HINDSIGHT = 0.7;
const MOST_SAMPLES = 700_000;
const EPOCHS = 5;

interface Sample {
  moves: string;
  label: number;
}

function randomOpening(length: number): string {
  const position = new Position();
  position.load('');
  let moves = '';
  while (moves.length < length) {
    const safe = position.safeColumns();
    if (safe === 0) return randomOpening(length);
    const column = randomInt(random, 16);
    if (!((safe >> column) & 1)) continue;
    position.play(column);
    moves += digitOf(column);
  }
  return moves;
}

function selfPlay(engine: Engine): Sample[] {
  let moves = randomOpening(1 + randomInt(random, randomInt(random, 4) === 0 ? 24 : 6));
  const { board } = readPosition(moves);
  const position = new Position();
  const steps: (Sample & { isQuiet: boolean; strays: boolean })[] = [];
  while (!isFinished(board)) {
    const { column, chance, proven, depth } = engine.bestMove(moves, { nodes: Number(values.nodes) });
    position.load(moves);
    // The search meets many bad moves, so the games must hold some too.
    const stray = randomInt(random, 16);
    const strays =
      !proven && randomInt(random, 12) === 0 && !isFull(board, stray) && ((position.safeColumns() >> stray) & 1) === 1;
    const isQuiet = isSeveral(position.safeColumns()) && depth > 1;
    steps.push({ moves, label: chance, isQuiet, strays: strays || proven !== null });
    if (proven && moves.length < 30) break;
    place(board, strays ? stray : column);
    moves += digitOf(strays ? stray : column);
    if (moves.length > 54) break;
  }
  for (let index = steps.length - 2; index >= 0; index--) {
    const step = steps[index]!;
    if (!step.strays) step.label += HINDSIGHT * (1 - steps[index + 1]!.label - step.label);
  }
  return steps.filter(({ isQuiet }) => isQuiet);
}

/** Rare features borrow from their like: the same kind of line with as many marbles and playable cells, and so on. */
function listGroups(): { groups: Int32Array; count: number } {
  const numbers = new Map<string, number>();
  const groups = new Int32Array(2 * FEATURES * 3);
  for (let side = 0; side < 2; side++) {
    for (let state = 0; state < STATES; state++) {
      if (FEATURE_OF[state]! < 0) continue;
      const cells = cellsOf(state);
      const shape = [MARBLE + side, MARBLE + 1 - side]
        .map((marble) => cells.filter((cell) => cell === marble).length)
        .join('');
      const playable = cells.filter((cell) => cell === PLAYABLE).length;
      const relative = cells.map((cell) => (cell >= MARBLE ? cell ^ side : cell)).join('');
      const mirrored = state >> 8 < 12 ? [relative, [...relative].toReversed().join('')].toSorted()[0] : relative;
      const names =
        state < LINE_STATES
          ? [
              `kind ${side} ${state >> 8} ${shape}`,
              `reach ${state >> 8} ${shape} ${playable}`,
              `pattern ${state >> 8} ${mirrored}`,
            ]
          : [`third ${side} ${state >> 4}`, `even ${side} ${state & 15}`, `tempo ${side}`];
      names.forEach((name, index) => {
        if (!numbers.has(name)) numbers.set(name, numbers.size);
        groups[(side * FEATURES + FEATURE_OF[state]!) * 3 + index] = 2 * FEATURES + numbers.get(name)!;
      });
    }
  }
  return { groups, count: 2 * FEATURES + numbers.size };
}

/** Logistic regression by stochastic gradient descent, in batches. Returns the encoded weights. */
function fit(samples: Sample[]): string {
  const position = new Position();
  const features = new Int16Array(samples.length * 77);
  const ends = new Int32Array(samples.length + 1);
  samples.forEach(({ moves }, index) => {
    position.load(moves);
    let end = ends[index]!;
    const offset = (moves.length & 1) * FEATURES;
    for (const state of position.states) if (FEATURE_OF[state]! >= 0) features[end++] = offset + FEATURE_OF[state]!;
    features[end++] = offset + FEATURE_OF[threatState(position)]!;
    ends[index + 1] = end;
  });

  const { groups, count } = listGroups();
  // Each array holds pairs: early, late.
  const parameters = new Float64Array(2 * count);
  const slopes = new Float64Array(2 * count);
  const squares = new Float64Array(2 * count).fill(30);
  const weights = new Float64Array(4 * FEATURES);
  const weightSlopes = new Float64Array(4 * FEATURES);
  const batch = 512;
  const batches = Math.max(600, Math.ceil((EPOCHS * samples.length) / batch));
  for (let step = 0; step < batches; step++) {
    weightSlopes.fill(0);
    for (let drawn = 0; drawn < batch; drawn++) {
      const index = randomInt(random, samples.length);
      const { moves, label } = samples[index]!;
      const late = lateness(moves.length);
      let sum = 0;
      for (let at = ends[index]!; at < ends[index + 1]!; at++) {
        sum += (1 - late) * weights[2 * features[at]!]! + late * weights[2 * features[at]! + 1]!;
      }
      const error = 1 / (1 + Math.exp(-sum)) - label;
      for (let at = ends[index]!; at < ends[index + 1]!; at++) {
        weightSlopes[2 * features[at]!]! += (1 - late) * error;
        weightSlopes[2 * features[at]! + 1]! += late * error;
      }
    }
    slopes.fill(0);
    for (let at = 0; at < weights.length; at++) {
      slopes[at] = weightSlopes[at]! + ((12 * batch) / samples.length) * parameters[at]!;
      for (let group = 0; group < 3; group++)
        slopes[2 * groups[(at >> 1) * 3 + group]! + (at & 1)]! += weightSlopes[at]!;
    }
    const rate = 0.2 * (1 - step / batches);
    for (let at = 0; at < parameters.length; at++) {
      squares[at]! += slopes[at]! ** 2;
      parameters[at]! -= (rate * slopes[at]!) / Math.sqrt(squares[at]!);
    }
    for (let at = 0; at < weights.length; at++) {
      weights[at] = parameters[at]!;
      for (let group = 0; group < 3; group++)
        weights[at]! += parameters[2 * groups[(at >> 1) * 3 + group]! + (at & 1)]!;
    }
  }

  const code: string[] = [];
  weights.forEach((weight, at) => {
    const feature = at >> 1;
    let step = 0;
    while (step < 45 && weightOfStep(step + 0.5) < Math.abs(weight) * SCORE_SCALE) step++;
    code[weightIndex(Math.floor(feature / FEATURES), at & 1, feature % FEATURES)] = String.fromCharCode(
      ZERO_CHARACTER + Math.sign(weight) * step,
    );
  });
  return code.join('');
}

const engineOf = (code: string): Engine => new Engine(1, new Evaluation(decodeWeights(code)));

/** The challenger's share of the points, playing each opening with both colours. */
function match(challenger: Engine, holder: Engine, games: number): number {
  let points = 0;
  let opening = '';
  for (let game = 0; game < games; game++) {
    if (game % 2 === 0) opening = randomOpening(4);
    let moves = opening;
    const { board } = readPosition(moves);
    while (!isFinished(board)) {
      const { column } = (moves.length % 2 === game % 2 ? challenger : holder).bestMove(moves, { nodes: 2000 });
      place(board, column);
      moves += digitOf(column);
    }
    points += winner(board) === null ? 0.5 : Number(winner(board) === game % 2);
  }
  return points / games;
}

function readSamples(file: string | undefined): Sample[] {
  if (!file || !existsSync(file)) return [];
  const rows = readFileSync(file, 'utf8').trimEnd().split('\n');
  return rows.map((row) => row.split('\t')).map(([moves, label]) => ({ moves: moves!, label: Number(label) }));
}

let code = values.fresh ? String.fromCharCode(ZERO_CHARACTER).repeat(4 * FEATURES) : WEIGHTS;
let samples = readSamples(values.samples);
for (let round = 1; round <= Number(values.rounds); round++) {
  const engine = engineOf(code);
  const played = Array.from({ length: Number(values.games) }, () => selfPlay(engine)).flat();
  if (values.samples)
    appendFileSync(values.samples, played.map(({ moves, label }) => `${moves}\t${label.toFixed(3)}\n`).join(''));
  samples = samples.concat(played).slice(-MOST_SAMPLES);
  const fitted = fit(samples);
  const share = match(engineOf(fitted), engineOf(code), Number(values.match));
  console.log(
    `round ${round}: ${samples.length} positions, new weights score ${(100 * share).toFixed(1)}%: ${share > 0.5 ? 'kept' : 'dropped'}`,
  );
  if (share <= 0.5) continue;
  code = fitted;
  const literal = code.replaceAll(/['\\]/g, '\\$&');
  writeFileSync(
    'src/games/connect4/engine/weights.ts',
    `// Written by \`npm run train:connect4\`.\n// prettier-ignore\nexport const WEIGHTS: string = '${literal}';\n`,
  );
}
