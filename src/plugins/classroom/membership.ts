import { text } from '../../core/text';

export const NAME = text('The class', 'Le suivi de classe');
const RECORD = 'facet-arcade/class';

export interface ClassStatus {
  role: 'lecturer' | 'student';
  /** Those who are connected now. */
  students: number;
  hasLecturer: boolean;
  isFollowing: boolean;
  /** The lecturer's, as last heard. */
  tick: number;
}

/** Set once the class's code has loaded, so that asking about a class fetches nothing. */
export const membership: { current?: { status(): ClassStatus | null; leave(): void } } = {};

/** The code of the class that this tab is in, which outlasts a reload. */
export function rememberedCode(): string | null {
  try {
    return sessionStorage.getItem(RECORD);
  } catch {
    return null;
  }
}

export function rememberCode(code: string | null): void {
  try {
    if (code) sessionStorage.setItem(RECORD, code);
    else sessionStorage.removeItem(RECORD);
  } catch {
    // Where storage is blocked, a class lasts as long as the page.
  }
}
