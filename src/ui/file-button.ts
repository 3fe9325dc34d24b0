import { html, type TemplateResult } from 'lit-html';

/** A button that asks for a file. */
export function fileButton(label: string, take: (file: File) => unknown): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) take(picker.files[0]);
    // The same file may be chosen again once it has been corrected.
    picker.value = '';
  };
  const ask = ({ currentTarget }: Event): void =>
    ((currentTarget as HTMLElement).previousElementSibling as HTMLElement).click();
  return html`<input type="file" hidden @change=${chosen} /><button @click=${ask}>${label}</button>`;
}
