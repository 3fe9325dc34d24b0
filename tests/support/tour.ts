import { readFileSync } from 'node:fs';
import { parseLesson } from '../../src/plugins/lab/lessons/format';

export const TOUR = readFileSync('assets/lessons/tour.md', 'utf8');
export const STOPS = parseLesson(TOUR).lesson.stops;
/** Those whose numbers are in lecturers' slides. */
export const FIRST_STOPS = STOPS.slice(0, 13);
