import type { Room } from '../../rooms/room';

/** Who is connected now. */
export function attendance({ members, founder }: Room): { students: number; hasLecturer: boolean } {
  const present = members.filter(({ connection }) => connection !== null);
  const hasLecturer = present.some(({ key }) => key === founder);
  return { students: present.length - Number(hasLecturer), hasLecturer };
}
