import { text, verbatim, type Text } from '../../../core/text';
import { nextPlayers, type Member, type Room } from '../../../rooms/room';

/** Who has a seat. */
export interface Occupant {
  /** Missing for a bot, and for somebody who left after the end. */
  member: Member | undefined;
  isBot: boolean;
  name: Text;
}

const BOT = text('Bot', 'Robot');

const personName = (name: string, seat: number): Text =>
  name ? verbatim(name) : text(`Player ${seat + 1}`, `Joueur ${seat + 1}`);

const standIn = ({ en, fr }: Text): Text => ({ en: `Bot for ${en}`, fr: `Robot pour ${fr}`, isVerbatim: true });

/** By seat, in the room's match or else in the one that would begin now. */
export function occupants(room: Room): Occupant[] {
  const { match, members, setup } = room;
  if (match) {
    return match.seats.map(({ key, name }, seat) => {
      const person = personName(name, seat);
      const bot = seat < match.people ? standIn(person) : BOT;
      return { member: members.find((each) => each.key === key), isBot: key === null, name: key ? person : bot };
    });
  }
  const players = nextPlayers(room);
  return Array.from({ length: Math.max(players.length, setup!.seats) }, (_, seat) => {
    const member = players[seat];
    return { member, isBot: !member, name: member ? personName(member.name, seat) : BOT };
  });
}
