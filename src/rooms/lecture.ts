import * as v from 'valibot';

export const LECTURE_ACTIONS = [v.object({ type: v.literal('show'), link: v.string() })] as const;
export type LectureAction = v.InferOutput<(typeof LECTURE_ACTIONS)[number]>;

/** What a class is shown. */
export interface Lecture {
  link: string;
}

export function createLecture(): Lecture {
  return { link: '' };
}

export function isLectureAction(action: { type: string }): action is LectureAction {
  return LECTURE_ACTIONS.some(({ entries }) => entries.type.literal === action.type);
}

export function applyToLecture(lecture: Lecture, _at: number, action: LectureAction): void {
  lecture.link = action.link;
}
