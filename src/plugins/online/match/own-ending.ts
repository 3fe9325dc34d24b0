import { text } from '../../../core/text';
import type { Room } from '../../../rooms/room';
import type { Ending } from '../../../sdk/game';
import type { MatchPlayer } from './match-player';
import { occupants } from './occupants';

const STOPPED = text('Match stopped', 'Partie arrêtée');
const WHY_STOPPED = {
  finished: text('All its players have left.', 'Tous ses joueurs sont partis.'),
  desync: text(
    'The screens kept disagreeing about the game, so it has no result.',
    'Les écrans n’étaient jamais d’accord sur la partie : elle n’a pas de résultat.',
  ),
  length: text('It has reached the longest that a room keeps.', 'Elle a atteint la durée maximale d’un salon.'),
};

/** The ending as seen from a player's seat. Null until the room has confirmed it. */
export function ownEnding(room: Room, { match, confirmed, plan, seat, isOver }: MatchPlayer): Ending | null {
  if (!match.end || !isOver) return null;
  if (match.end === 'desync' || !confirmed.isOver) return { title: STOPPED, detail: WHY_STOPPED[match.end] };
  const { title, detail } = plan.game.ending(confirmed.state);
  const winners = confirmed.results.flatMap(({ outcome }, each) => (outcome === 'won' ? [each] : []));
  if (plan.game.modes[plan.setup.options.mode]!.party!.isTeam || winners.length !== 1) return { title, detail };
  if (winners[0] === seat) return { title: text('You win', 'Vous avez gagné'), detail };
  const { en, fr } = occupants({ ...room, match })[winners[0]!]!.name;
  return { title: { en: `${en} wins`, fr: `${fr} gagne`, isVerbatim: true }, detail };
}
