import { nothing } from 'lit-html';
import { text } from '../../core/text';
import { relayAddress } from '../../hub/links/site';
import { iconButton } from '../../ui/icons';
import type { Ui } from '../../ui/ui';
import type { Classroom } from './classroom';
import { membership } from './membership';

export const PRESENT = text('Present to a class', 'Présenter à une classe');

/** What a button does that starts a class and shows its link. Null where there can be none, and for a student. */
export function classOffer({ hub: { plugins } }: Ui): (() => Promise<void>) | null {
  const source = plugins.openerOf(null, { class: true });
  if (!source || !relayAddress() || membership.current?.status()?.role === 'student') return null;
  return async () => ((await plugins.load(source)) as Classroom | null)?.invite();
}

export function classButton(ui: Ui): unknown {
  const present = classOffer(ui);
  return present ? iconButton('people', ui.say(PRESENT), () => void present()) : nothing;
}
