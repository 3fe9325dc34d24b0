#!/usr/bin/env node
import { check } from './check';
import { move, solve } from './connect4';
import { createProject } from './new';
import { route } from './route';
import { serve } from './serve';
import { complain } from './terminal';
import { UsageError } from './usage';

const HELP = `Usage:
  facet-arcade [--port N] [--no-open]   serve the site on this computer and open the browser
      [--host ADDRESS]                  serve other machines too; 0.0.0.0 is every address of this one
      [--origin URL]                    let the pages of that site use the relay; may be repeated
      [--redis URL]                     share the rooms with the other relays on that Redis
  facet-arcade check GAME FILE          print a level as the game understands it, or its problems
  facet-arcade solve                    read Connect Four positions, print each one's value and a best move
  facet-arcade move --ms N              read Connect Four positions, print a move for each within N ms
  facet-arcade route FILE [--radius R]  read "x1 y1 x2 y2" lines, print each shortest route through a maze
  facet-arcade new FOLDER               write a small game project of your own
`;

/** Returns the exit status. */
type Command = (args: string[]) => Promise<number>;
const COMMANDS: Readonly<Record<string, Command>> = { check, solve, move, route, new: createProject };

async function main(args: string[]): Promise<number> {
  const [name = '-', ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) {
    process.stdout.write(HELP);
    return 0;
  }
  if (name.startsWith('-')) return serve(args);
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(`unknown command "${name}"`);
  return COMMANDS[name]!(rest);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') return;
  complain(`facet-arcade: the output could not be written: ${error.message}`);
  process.exit(1);
});
// With nowhere left to complain, the answers still count.
process.stderr.on('error', () => {});

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isMisuse = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  complain(`facet-arcade: ${error.message}${isMisuse ? `\n\n${HELP.trimEnd()}` : ''}`);
  return isMisuse ? 2 : 1;
});
