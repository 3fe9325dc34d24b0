import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IDLE, press, type Button } from '../../src/core/command';
import { cellX, OUTSIDE, type Direction } from '../../src/core/grid';
import snakeGame from '../../src/games/snake';
import { MOST_ROUNDS } from '../../src/core/match';
import { movesFrom } from '../../src/games/snake/paths';
import { isLawn, type Spawn } from '../../src/games/snake/level';
import { ROUND_FROGS, ROUND_TICKS } from '../../src/games/snake/match';
import { MOST_HEAD_START } from '../../src/games/snake/placement';
import { currentLayout, FROG_POINTS, PAUSES, rules, type SnakeState } from '../../src/games/snake/rules';
import { picture } from '../support/drawing';
import { BUILT_IN, Garden, parsed, play } from './garden';

const crashes = ({ state }: Garden) => state.snakes.map(({ crashedInto }) => crashedInto);
const duel = (levels = BUILT_IN, options = {}, seed = 1) => new Garden(levels, { mode: 'duel', ...options }, seed);

describe('moves are resolved together', () => {
  test.each([
    ['going for one cell', 'b a H . R 1 2'],
    ['going for one frog', 'b a H F R 1 2'],
    ['swapping cells', 'b a H R 1 2 F'],
  ])('two heads %s both crash, and the round is drawn', (_, drawing) => {
    const game = play(drawing).glide(1);
    expect(crashes(game)).toEqual(['headOn', 'headOn']);
    expect(game.state).toMatchObject({ score: 0, match: { wins: [0, 0], roundWinner: null } });
  });

  test('running into the side of the other snake loses the round', () => {
    const game = play(`
      . . . 2 .
      b a H 1 .
      . . . R .
      F . . . .`).glide(1);
    expect(crashes(game)).toEqual(['rival', null]);
    expect(game.state.match!.wins).toEqual([0, 1]);
  });

  test('the cell that the other tail is leaving is safe, unless that snake is eating', () => {
    expect(play('a H 1 R . F').glide(1).picture()).toBe('. a H 1 R .');
    expect(crashes(play('a H 1 R F .').glide(1))).toEqual(['rival', null]);
  });

  test('two crashes on one beat draw the round', () => {
    expect(play('H a F 1 R').glide(1).state.match).toMatchObject({ wins: [0, 0], roundWinner: null });
  });

  test('two magnets that pull alike get nothing, and the nearer one wins', () => {
    const race = (drawing: string) => {
      const game = play(drawing);
      for (const { powers } of game.state.snakes) powers.magnet = 99;
      return game.glide(1).state.snakes.map(({ points }) => points);
    };
    expect(race('a H . . . F . . . R 1')).toEqual([0, 0]);
    expect(race('a H . . . F . . R 1 .')).toEqual([0, FROG_POINTS]);
  });
});

describe('steering', () => {
  const LANES = `
    . . . . . . . F
    . . . . . . . .
    b a H . . . . .
    2 1 R . . . . .`;

  test('a turn shows at once, and leaves the cell that it was asked in on the beat', () => {
    const game = play(LANES).wait(2).press('up');
    expect(snakeGame.controls.facing(game.state, 0)).toBe(0);
    expect(game.events).toEqual([{ type: 'steered', seat: 0 }]);
    expect(game.wait(6).picture()).toBe(
      picture(`
        . . . . . . . .
        . . H . . . . .
        . b a . . . . .
        . 2 1 R . . . .`),
    );
  });

  test('two quick turns both count, and cannot reverse the snake', () => {
    const game = play(LANES).press('up', 'down', 'left').wait(15);
    expect(game.picture().split('\n')[1]).toBe('. H a . . . . .');
  });

  test('a zigzag is no faster than a straight line', () => {
    const game = play(LANES);
    for (let tick = 0; tick < 27; tick++) game.press(tick % 2 === 0 ? 'up' : 'right');
    expect(game.state.snakes.map(({ moves }) => moves)).toEqual([3, 3]);
  });

  test('nobody can jump the start, and the last turn chosen before it is the one taken', () => {
    const game = duel()
      .press('up', 'down')
      .wait(PAUSES.ready - 3);
    expect(game.state).toMatchObject({ phase: 'ready', snakes: [{ moves: 0 }, {}] });
    expect(game.glide(1).state.snakes[0]).toMatchObject({ moves: 1, heading: 2 });
  });
});

describe('rounds', () => {
  test('the first to the goal takes the round', () => {
    const game = play('a H . . 1 R F .');
    game.state.snakes[1]!.points = (ROUND_FROGS - 1) * FROG_POINTS;
    expect(game.glide(1).state).toMatchObject({ phase: 'cleared', match: { wins: [0, 1] } });
  });

  test('when time is up, the better fed takes it', () => {
    const game = play('a H F . 1 R . .');
    game.state.match!.ticksLeft = 5;
    expect(game.glide(1).wait(PAUSES.cleared).state.match).toMatchObject({
      wins: [1, 0],
      round: 2,
      ticksLeft: ROUND_TICKS,
    });
  });

  test.each([
    [1, 0, 'lost', 'Bot (blue bands) wins!'],
    [1, 1, 'won', 'Player 1 (orange diamonds) wins!'],
    [2, 0, 'won', 'Player 2 (blue bands) wins!'],
  ])('with %i people, seat %i crashing three times ends as %s', (players, loser, outcome, title) => {
    const game = duel([BUILT_IN[0]!], { players });
    const commands = loser === 0 ? [press('up')] : [IDLE, press('down')];
    for (let tick = 0; tick < 2000; tick++) game.sendAll(...commands);
    expect(game.state).toMatchObject({ outcome, match: { round: 3 } });
    expect(snakeGame.ending(game.state).title.en).toBe(title);
  });

  test('a duel that nobody plays ends in a draw', () => {
    expect(duel([BUILT_IN[0]!]).wait(5000).state).toMatchObject({ outcome: 'draw', match: { round: MOST_ROUNDS } });
  });

  test('a new frog is about as far from one snake as from the other', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { state } = duel(BUILT_IN, {}, seed);
      const [own, other] = state.snakes.map(({ body }) => movesFrom(currentLayout(state), body[0]!)[state.frog]!);
      expect(Math.abs(own! - other!)).toBeLessThanOrEqual(MOST_HEAD_START);
    }
  });
});

describe('gardens', () => {
  test('the built-in starts mirror each other, on different rows', () => {
    for (const { body, rival, cells, width } of duel().state.layouts) {
      expect(rival!.body).toEqual(body.map((cell) => cells.length - 1 - cell));
      expect(Math.abs(rival!.body[0]! - body[0]!)).toBeGreaterThan(width);
    }
  });

  test('in an uneven garden the snakes change ends each round', () => {
    const game = duel([parsed('0 0 0 2 0 0 1\n0 0 0 0 0 0 1\n0 0 0 0 0 0 1')]);
    const starts = () => game.state.snakes.map(({ body }) => [...body]);
    const first = starts();
    while (game.state.match!.round === 1) game.wait(1);
    expect(starts()).toEqual(first.toReversed());
  });

  test('a level too small for two gives way to an open lawn, and says so', () => {
    const game = duel([parsed('0 0 0 2 0')]).wait(PAUSES.ready);
    expect(currentLayout(game.state).width).toBe(20);
    expect(snakeGame.notice!(game.events[0]!, game.state)!.words.en).toMatch(/no room for two/);
  });

  test('any level that loads gives two snakes apart on the lawn', () => {
    const rows = fc.integer({ min: 5, max: 9 }).chain((width) => {
      const row = fc.array(fc.constantFrom(0, 0, 0, 0, 1), { minLength: width, maxLength: width });
      return fc.array(row, { maxLength: 6 }).map((rest) => [[0, 0, 0, 2, ...Array(width - 4).fill(0)], ...rest]);
    });
    const check = (grid: number[][]) => {
      const { state } = duel([parsed(grid.map((row) => row.join(' ')).join('\n'))]);
      const cells = state.snakes.flatMap(({ body }) => body);
      expect(new Set(cells.filter((cell) => isLawn(currentLayout(state), cell))).size).toBe(8);
    };
    fc.assert(fc.property(rows, check), { seed: 1, numRuns: 150 });
  });
});

describe('fairness', () => {
  const key = fc.constantFrom<Button | null>('up', 'right', 'down', 'left', null, null);
  const beats = fc.array(fc.tuple(key, key), { minLength: 12, maxLength: 30 });
  const command = (button: Button | null) => (button ? press(button) : IDLE);
  const CLOSE = `
    . . . . . . . .
    c b a H . . . .
    . . . . F . . .
    . . . . . R 1 2
    . . . . . . . .`;

  test('in a mirror, with the seats swapped, every duel goes the same way', () => {
    const MIRRORED = { up: 'up', down: 'down', left: 'right', right: 'left' } as Record<string, Button>;
    const seen = new Set<string | null>();
    const check = (keys: (Button | null)[][], wrap: boolean, seed: number) => {
      const game = play(CLOSE, { wrap }, seed);
      const twin = play(CLOSE, { wrap }, seed);
      const layout = currentLayout(game.state);
      const flip = (cell: number) => (cell === OUTSIDE ? cell : cell + layout.width - 1 - 2 * cellX(layout, cell));
      const reflection = ({ body, heading }: Spawn) => ({
        body: body.map(flip),
        heading: ((4 - heading) & 3) as Direction,
      });
      const sides = ({ snakes }: SnakeState) =>
        snakes.map(({ body, heading, crashedInto, points }) => ({ body, heading, crashedInto, points }));
      twin.state.snakes.forEach((snake, seat) => Object.assign(snake, reflection(game.state.snakes[1 - seat]!)));
      for (const pair of keys) {
        if (game.state.phase !== 'moving') break;
        const { frog, bonus, gift } = game.state;
        Object.assign(twin.state, {
          frog: flip(frog),
          bonus: bonus && { ...bonus, cell: flip(bonus.cell) },
          gift: gift && { ...gift, cell: flip(gift.cell) },
        });
        game.sendAll(...pair.map(command)).wait(8);
        twin.sendAll(...pair.toReversed().map((button) => command(button && MIRRORED[button]!))).wait(8);
        expect(sides(twin.state).toReversed()).toEqual(
          sides(game.state).map((side) => ({ ...side, ...reflection(side) })),
        );
        expect(twin.state.match!.wins.toReversed()).toEqual(game.state.match!.wins);
      }
      for (const hazard of crashes(game)) seen.add(hazard);
    };
    fc.assert(fc.property(beats, fc.boolean(), fc.integer(), check), { seed: 1, numRuns: 300 });
    expect([...seen]).toEqual(expect.arrayContaining(['headOn', 'rival', 'wall']));
  });

  test('any numbers as commands never break a duel, and a copy goes on alike', () => {
    const ticks = fc.array(fc.array(fc.oneof(key.map(command), fc.maxSafeInteger()), { maxLength: 3 }), {
      minLength: 400,
      maxLength: 500,
    });
    const check = (commands: number[][], wrap: boolean) => {
      const game = duel(BUILT_IN, { wrap }).wait(PAUSES.ready);
      const copy = structuredClone(game.state);
      for (const each of commands) game.sendAll(...each);
      for (const each of commands) rules.step(copy, each, () => {});
      expect(JSON.parse(JSON.stringify(copy))).toEqual(game.state);
    };
    fc.assert(fc.property(ticks, fc.boolean(), check), { seed: 1, numRuns: 15 });
  });
});

test('the ending gives each snake its own points, from all rounds', () => {
  const game = duel([BUILT_IN[0]!], { players: 2 });
  const eaten = [0, 0];
  game.autoplay([snakeGame.bot(1, 0), snakeGame.bot(1, 1)], 100_000);
  for (const event of game.events) if ('points' in event) eaten[event.seat] += event.points;
  const { wins } = game.state.match;
  expect(Math.min(...eaten)).toBeGreaterThan(0);
  expect(snakeGame.ending(game.state).seats.map(({ en }) => en)).toEqual([
    'Player 1 (orange diamonds)',
    'Player 2 (blue bands)',
  ]);
  expect(snakeGame.rules.results(game.state)).toEqual(
    [0, 1].map((seat) => ({
      score: eaten[seat] + 100 * wins[seat],
      outcome: wins[seat] > wins[1 - seat] ? 'won' : 'lost',
    })),
  );
});
