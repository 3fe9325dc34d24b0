import { IDLE, press, Session, type Player } from 'facet-arcade/sdk';
import { expect, test } from 'vitest';
import { bot } from './bot';
import { rules, type Event, type State } from './rules';

function start(player: Player<State> = () => IDLE): Session<State, Event> {
  return new Session(rules, rules.start([], { mode: 'timed', difficulty: '', level: 1 }, 1), [player]);
}

test('rolling onto the gem scores', () => {
  const session = start();
  session.step([press('right')]);
  expect(session.step([press('right')])).toEqual([{ tick: 2, event: 'caught' }]);
  expect(session.status.score).toBe(1);
});

test('the bot catches all ten in time', () => {
  const session = start(bot);
  while (!session.isOver) session.step();
  expect(session.status).toMatchObject({ score: 10, outcome: 'won' });
});
