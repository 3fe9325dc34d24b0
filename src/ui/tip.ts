import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { GameScene } from '../hub/scenes/game-scene';
import { controlWords } from './device-hints';
import { icon, iconButton } from './icons';
import './styles/tip.css';
import type { Ui } from './ui';

/** The tutorial's prompt. */
export function tipPrompt(ui: Ui, { tutorial, game, phase, isRunning, session }: GameScene): unknown {
  if (!tutorial?.tip || phase !== 'play' || !isRunning || session.isOver || session.tick === 0) return nothing;
  const { tip, isObeyed } = tutorial;
  return keyed(
    tip,
    html`<div class="tip ${isObeyed ? 'obeyed' : ''}">
      <p role="status">${isObeyed ? icon('done') : nothing} ${tip.control ? html`<span class="badge">${controlWords(ui, game, tip.control)}</span>` : nothing} <b>${ui.say(tip.words)}</b></p>
      ${iconButton('close', ui.t('Skip the tips', 'Passer les conseils'), () => tutorial.skip())}
    </div>`,
  );
}
