import { cellX, IDLE, press, type Player } from 'facet-arcade/sdk';
import { GRID, type State } from './rules';

export const bot: Player<State> = ({ player, gem, ticksLeft }) => {
  if (ticksLeft % 15 !== 0) return IDLE;
  const across = cellX(GRID, gem) - cellX(GRID, player);
  if (across !== 0) return press(across > 0 ? 'right' : 'left');
  return press(gem > player ? 'down' : 'up');
};
