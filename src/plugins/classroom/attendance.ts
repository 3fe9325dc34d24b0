import { connectedMembers, type Room } from '../../rooms/room';

/** Who is connected now. */
export function attendance(room: Room): { students: number; hasLecturer: boolean } {
  const present = connectedMembers(room);
  const hasLecturer = present.some(({ key }) => key === room.founder);
  return { students: present.length - Number(hasLecturer), hasLecturer };
}
