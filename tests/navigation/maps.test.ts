import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { Navigation } from '../../src/navigation';
import { hasMaps, namesOf, NO_MAPS, readFloor, readQueries } from './maps';

test('every query on the Moving AI maps has its listed length, either way', ({ skip }) => {
  skip(!hasMaps, NO_MAPS);
  expect(namesOf('.tsv')).not.toEqual([]);
  for (const name of namesOf('.tsv')) {
    const navigation = new Navigation(readFloor(name.replace('-published', '')));
    for (const [x1, y1, x2, y2, length] of readQueries(name)) {
      for (const route of [navigation.route(x1, y1, x2, y2), navigation.route(x2, y2, x1, y1)]) {
        assert(Math.abs(route!.length - length) < 1e-4, `${name}: ${x1} ${y1} ${x2} ${y2}`);
      }
    }
  }
});
