import { html, type TemplateResult } from 'lit-html';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5V5.5L7.5 9.5z';
const PATHS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  play: 'M8 5.5v13L18.5 12z',
  restart: 'M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5',
  camera: 'M3.5 7.5h11v9h-11zM14.5 11l6-3v8l-6-3',
  wireframe: 'M12 3.5l7.5 4.2v8.6L12 20.5l-7.5-4.2V7.7zM4.5 7.7 12 12l7.5-4.3M12 12v8.5',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  fullscreen: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  settings: 'M4 7.5h9M17 7.5h3M15 5v5M4 16.5h3M11 16.5h9M9 14v5',
  scores: 'M8 4.5h8V10a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.2 4.5 3.5 5M16 6h3.5c0 3-1.2 4.5-3.5 5M12 14v5.5M8.5 19.5h7',
  save: 'M12 4.5v10M8 11l4 4 4-4M5 16v3.5h14V16',
  link: 'M10 14l4-4M11 7.5l1.5-1.5a3.9 3.9 0 0 1 5.5 5.5L16.5 13M13 16.5 11.5 18A3.9 3.9 0 0 1 6 12.5L7.5 11',
  share: 'M12 14.5v-10M8 8l4-4 4 4M7.5 11.5H5v8h14v-8h-2.5',
  more: 'M4.5 7h15M4.5 12h15M4.5 17h15',
  delete: 'M5 7.5h14M10 7V4.5h4V7M7 8l.8 11.5h8.4L17 8',
  daily: 'M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4',
  lab: 'M9.5 4h5M10.5 4v6L5.5 18.5a1 1 0 0 0 1 1.5h11a1 1 0 0 0 1-1.5l-5-8.5V4M8 14.5h8',
  people:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3.5 19a5.5 5.5 0 0 1 11 0M15.5 5.3a3 3 0 0 1 0 5.4M17 14a5.5 5.5 0 0 1 3.5 5',
  action: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6 6 18',
};

export type IconName = keyof typeof PATHS;

export function glyph(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function icon(name: IconName): TemplateResult {
  return glyph(PATHS[name]);
}

export function iconButton(name: IconName, label: string, press: () => void, pressed?: boolean): TemplateResult {
  return html`<button class="tool ${pressed ? 'on' : ''}" title=${label} aria-label=${label} @click=${press}>
    ${icon(name)}
  </button>`;
}
