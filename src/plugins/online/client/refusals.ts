import { text, type Text } from '../../../core/text';
import type { RefusalReason } from '../../../rooms/protocol';

export const REFUSALS: Readonly<Record<RefusalReason | 'unreachable' | 'noRelay', Text>> = {
  noRelay: text(
    'This copy of the site has no relay, so it cannot go online.',
    'Cette copie du site n’a pas de relais : pas de jeu en ligne.',
  ),
  unreachable: text(
    'The relay does not answer. Check the connection, and try again.',
    'Le relais ne répond pas. Vérifiez la connexion, puis réessayez.',
  ),
  protocol: text(
    'This page and the relay are of different versions. Reload the page.',
    'Cette page et le relais sont de versions différentes. Rechargez la page.',
  ),
  unknown: text(
    'There is no such room. It has closed, or the link is not whole.',
    'Ce salon n’existe pas. Il a fermé, ou le lien est incomplet.',
  ),
  expired: text(
    'The room has closed, since nothing happened in it for a long time.',
    'Le salon a fermé, car il ne s’y passait plus rien.',
  ),
  full: text('The room is full.', 'Le salon est complet.'),
  busy: text(
    'The relay is at its limit. Try again in a few minutes.',
    'Le relais est saturé. Réessayez dans quelques minutes.',
  ),
  invalid: text('The relay refused a message from this page.', 'Le relais a refusé un message de cette page.'),
  rate: text('This page sent the relay more than it allows.', 'Cette page a envoyé au relais plus qu’il n’accepte.'),
  replaced: text('You have opened this room in another tab.', 'Vous avez ouvert ce salon dans un autre onglet.'),
};
