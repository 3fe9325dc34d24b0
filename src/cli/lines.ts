import { createInterface } from 'node:readline';

/** What is printed for a line of input, what is wrong with the line, or null where it holds nothing. */
export type Reply = { answer: string } | { fault: string } | null;

/** Replies to each line of stdin before it reads on. Returns the exit status, which is 1 after any fault. */
export async function replyToLines(reply: (line: string) => Reply): Promise<number> {
  let status = 0;
  let number = 0;
  // A reader that has had enough, such as `head`, is no fault.
  const stop = (error: NodeJS.ErrnoException): void => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(status);
  };
  process.stdout.on('error', stop);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    const result = reply(line);
    if (!result) continue;
    if ('fault' in result) {
      console.error(`line ${number}: ${result.fault}`);
      status = 1;
    } else {
      // The next search would hold up a write that is still pending.
      await new Promise((written) => process.stdout.write(`${result.answer}\n`, written));
    }
  }
  return status;
}
