import { html, nothing, type TemplateResult } from 'lit-html';
import { encode } from 'uqr';
import { isLocalOnly } from '../../hub/links/site';
import { icon } from '../../ui/icons';
import { hasShareSheet, shareLink } from '../../ui/share';
import type { Ui } from '../../ui/ui';
import './invitation.css';

function qrCode(ui: Ui, link: string): TemplateResult {
  const { data, size } = encode(link, { border: 2 });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${ui.t('The link as a QR code', 'Le lien en code QR')}><path d=${dark.join('')} /></svg>`;
}

/** A room's link, to scan or to send. */
export function invitation(ui: Ui, link: string): TemplateResult {
  const { t } = ui;
  return html`<div class="invitation">
      ${qrCode(ui, link)}
      <div>
        <input readonly .value=${link} aria-label=${t('The link', 'Le lien')} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
        <button @click=${() => shareLink(ui, link)}>${hasShareSheet() ? [icon('share'), t('Share the link', 'Partager le lien')] : [icon('link'), t('Copy the link', 'Copier le lien')]}</button>
        <p class="quiet">${t('Send it, or have it scanned. Nobody needs an account.', 'Envoyez-le ou faites-le scanner. Aucun compte n’est requis.')}</p>
      </div>
    </div>
    ${
      isLocalOnly(link)
        ? html`<p class="quiet local-only">${t('This link opens on this computer only. For others on your network, start with', 'Ce lien ne s’ouvre que sur cet ordinateur. Pour votre réseau, lancez')}
            <code>npm start -- --host 0.0.0.0</code></p>`
        : nothing
    }`;
}
