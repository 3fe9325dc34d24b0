// Plays two commands that answer like `facet-arcade move` against each other:
// npm run bench:match -- [--games N] [--seed N] "FIRST COMMAND" "SECOND COMMAND"
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createRandom, randomInt } from '../../src/core/random';
import { COLUMNS, isFinished, winner } from '../../src/games/connect4/board';
import { digitOf, readPosition } from '../../src/games/connect4/notation';

const OPENING_MOVES = 4;

class Player {
  readonly times: number[] = [];
  private readonly child;
  private readonly answers;
  private readonly command: string;

  constructor(command: string) {
    this.command = command;
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.answers = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async extend(moves: string): Promise<string> {
    const start = performance.now();
    this.child.stdin.write(`${moves}\n`);
    const { value = '' } = await this.answers.next();
    this.times.push(performance.now() - start);
    const next = readPosition(moves + value);
    if (next.fault || next.moves.length !== moves.length + 1)
      throw new Error(`${this.command} answered ${moves} with "${value}"`);
    return next.moves;
  }

  finish(): string {
    this.child.stdin.end();
    const mean = this.times.reduce((sum, time) => sum + time) / this.times.length;
    return `${this.command}: ${mean.toFixed(0)} ms a move, ${Math.max(...this.times).toFixed(0)} at most`;
  }
}

const options = { games: { type: 'string', default: '40' }, seed: { type: 'string', default: '1' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.length !== 2) throw new Error('Name two commands, each in quotes.');
const players = positionals.map((command) => new Player(command));
const random = createRandom(Number(values.seed));
const games = Number(values.games);
const tally = { won: 0, drawn: 0, lost: 0 };

// Each random opening is played twice, with the colours exchanged.
let opening = '';
for (let game = 0; game < games; game++) {
  const side = game % 2;
  if (side === 0) opening = Array.from({ length: OPENING_MOVES }, () => digitOf(randomInt(random, COLUMNS))).join('');
  let moves = opening;
  while (!isFinished(readPosition(moves).board)) moves = await players[(moves.length + side) % 2]!.extend(moves);
  const victor = winner(readPosition(moves).board);
  const result = victor === null ? 'drawn' : victor === side ? 'won' : 'lost';
  tally[result]++;
  console.log([game + 1, side === 0 ? 'amber' : 'teal', result, moves].join('\t'));
}
const share = (100 * (tally.won + tally.drawn / 2)) / games;
console.log(`The first command won ${tally.won}, drew ${tally.drawn} and lost ${tally.lost}: ${share.toFixed(1)}%`);
for (const player of players) console.log(player.finish());
