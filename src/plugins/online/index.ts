import { text } from '../../core/text';
import type { OpenOptions } from '../../hub/links/option-parser';
import { relayAddress } from '../../hub/links/site';
import type { Plugin } from '../../ui/ui';
import { membership as inClass } from '../classroom/membership';
import type { RoomStatus } from './membership';
import type { Rooms } from './rooms';

/** Outside a match's room, that of a class if there is one. */
function statusOutside(): RoomStatus {
  const { students = 0, hasLecturer = false, tick = 0 } = inClass.current?.status() ?? {};
  return { seat: null, people: students + Number(hasLecturer), confirmedTick: tick, desyncs: 0 };
}

/** Null until its code has arrived. `hub.room.status` cannot wait for that. */
let rooms: Rooms | null = null;

/** Rooms in which people at different screens play any mode that has a party. */
export const online: Plugin = {
  name: text('Online play', 'Le jeu en ligne'),
  opens: { option: 'room' },
  startButton: ({ modes }) =>
    relayAddress() && Object.values(modes).some(({ party }) => party)
      ? { label: text('Play online', 'Jouer en ligne'), icon: 'people', options: { room: 'new' } }
      : undefined,
  api: (load) => ({
    room: {
      create: async (game: string, options: OpenOptions = {}) => ((await load()) as Rooms).create(game, options),
      join: async (link: string) => ((await load()) as Rooms).join(link),
      start: async () => ((await load()) as Rooms).start(),
      leave: async () => (rooms?.status() ? rooms.leave() : inClass.current?.leave()),
      status: () => rooms?.status() ?? statusOutside(),
    },
  }),
  load: async (ui) => (rooms = new (await import('./rooms')).Rooms(ui)),
};
