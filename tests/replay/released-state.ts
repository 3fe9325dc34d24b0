/** A state as the recorded ends spell it: they also hold the first seat's figure under a name of its own. */
export function asReleased(state) {
  const copy = JSON.parse(JSON.stringify(state));
  return { ...copy, hero: copy.heroes?.[0], snake: copy.snakes?.[0], fighter: copy.fighters?.[0] };
}
