import type { Readable } from 'node:stream';
import { complain } from './terminal';

/** What is printed for a line of input, what is wrong with the line, or null where it holds nothing. */
export type Reply = { answer: string } | { fault: string } | null;

const MAX_LINE_LENGTH = 1_000_000;
const TOO_LONG = { fault: `the line is longer than the limit of ${MAX_LINE_LENGTH} characters` };

/** Gives null for a line as soon as it is too long, and skips its rest, all of which `node:readline` would hold. */
async function* linesOf(input: Readable): AsyncGenerator<string | null> {
  let line: string | null = '';
  let endedInReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const pieces = (endedInReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n|\r|\n/);
    endedInReturn = chunk.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (line !== null) yield line;
        line = '';
      }
      if (line === null) continue;
      line += piece;
      if (line.length > MAX_LINE_LENGTH) yield (line = null);
    }
  }
  if (line) yield line;
}

/**
 * Replies to each line of stdin before it reads on. A wrong line is answered `error`, so that answers stay paired with
 * their queries. Returns the exit status, which is 1 after any fault.
 */
export async function replyToLines(reply: (line: string) => Reply): Promise<number> {
  let status = 0;
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number++;
    const result = line === null ? TOO_LONG : reply(line);
    if (!result) continue;
    if ('fault' in result) {
      complain(`line ${number}: ${result.fault}`);
      status = 1;
    }
    const answer = 'fault' in result ? 'error' : result.answer;
    // The next search would hold up a write that is still pending.
    const failure = await new Promise((written) => process.stdout.write(`${answer}\n`, written));
    if (failure) break;
  }
  return status;
}
