import { readdirSync, readFileSync } from 'node:fs';

export const REPLAY_FOLDER = 'tests/fixtures/replays';

/** Released replays, named `GAME-MODE-vRULES.replay`, each with the state in which it ended. */
export function replayFixtures() {
  return readdirSync(REPLAY_FOLDER)
    .filter((file) => file.endsWith('.replay'))
    .map((file) => {
      const bytes = readFileSync(`${REPLAY_FOLDER}/${file}`);
      const end = JSON.parse(readFileSync(`${REPLAY_FOLDER}/${file.replace('.replay', '.json')}`, 'utf8'));
      return { file, bytes, hash: `#replay=${bytes.toString('base64url')}`, end };
    });
}
