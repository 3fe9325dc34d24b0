import { html, render } from 'lit-html';
import { text, type Language } from '../core/text';

const NO_WEBGL = text(
  'Facet Arcade needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or try a recent Chrome, Edge, Firefox or Safari.',
  'Facet Arcade a besoin de WebGL 2, que ce navigateur ne propose pas. Activez l’accélération matérielle dans ses réglages, ou essayez un Chrome, Edge, Firefox ou Safari récent.',
);

export function showNoWebGl(root: HTMLElement, language: Language): void {
  document.documentElement.lang = language;
  render(
    html`<main class="fatal">
      <h1>Facet Arcade</h1>
      <p role="alert">${NO_WEBGL[language]}</p>
    </main>`,
    root,
  );
}
