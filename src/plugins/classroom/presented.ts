import { text } from '../../core/text';

export const NAME = text('The class', 'Le suivi de classe');
const RECORD = 'facet-arcade/class';

/** The code of the class that this tab presents, which outlasts a reload. */
export function presentedCode(): string | null {
  try {
    return sessionStorage.getItem(RECORD);
  } catch {
    return null;
  }
}

export function rememberPresented(code: string | null): void {
  try {
    if (code) sessionStorage.setItem(RECORD, code);
    else sessionStorage.removeItem(RECORD);
  } catch {
    // Where storage is blocked, a class lasts as long as the page.
  }
}
