import { verbatim } from '../core/text';
import type { Hub } from './scenes/manager';
import type { MenuScene } from './scenes/menu-scene';

/** Says that a game could not be loaded. */
export function reportFailure({ messages, games }: Hub, id: string, error: unknown): void {
  messages.addFailure(games.get(id)?.title ?? verbatim(id), error);
}

/** Loads every game and builds its miniature, for as long as the showcase is the one on screen. */
export async function fillMenu(hub: Hub, showcase: MenuScene): Promise<void> {
  const arrivals = hub.ids.map((id) => hub.load(id).finally(() => hub.onChange()));
  await Promise.allSettled(arrivals);
  for (const [index, id] of hub.ids.entries()) {
    // One game a task, so that the menu answers while they are built.
    await new Promise((resume) => setTimeout(resume));
    if (hub.showcase !== showcase) return;
    await arrivals[index]!.then((game) => showcase.add(id, game)).catch((error: unknown) => {
      if (hub.showcase === showcase) reportFailure(hub, id, error);
    });
  }
}
