import { expect, test } from 'vitest';
import { createRandom, randomInt } from '../../src/core/random';
import { Queue } from '../../src/navigation/queue';

test('equal costs leave the queue in the order on which replays depend', () => {
  const random = createRandom(1);
  const queue = new Queue<number>();
  const taken = [];
  for (let item = 0; item < 24; item++) {
    queue.push(item, randomInt(random, 3));
    if (item % 3 === 2) taken.push(queue.pop());
  }
  while (!queue.isEmpty) taken.push(queue.pop());
  expect(taken).toEqual([1, 5, 8, 11, 14, 17, 20, 22, 12, 15, 21, 0, 10, 16, 23, 13, 2, 6, 18, 7, 3, 9, 19, 4]);
});
