const inPlay =
  (game, ticks, options = {}) =>
  async (site) => {
    await site.open(game, { seed: 3, autoplay: true, ...options });
    await site.step(ticks);
  };

export const SCENES = {
  menu: (site) => site.open(null),
  connect4: inPlay('connect4', 1500),
  invaders: inPlay('invaders', 520, { mode: 'coop', level: 5 }),
  bomberman: inPlay('bomberman', 1210, { mode: 'battle' }),
  snake: inPlay('snake', 2500, { mode: 'duel' }),
  maze: inPlay('maze', 300, { level: 5 }),
  replay: async (site) => {
    await inPlay('invaders', 2400, { mode: 'arcade' })(site);
    await site.page.evaluate(async () => {
      await hub.follow(await hub.replay(), { paused: true, camera: 'cockpit' });
      await hub.seek(330);
    });
  },
  editor: async (site) => {
    await site.open('bomberman', { edit: true });
    await site.page.getByRole('button', { name: 'Open', exact: true }).click();
    await site.page.locator('.built-in button').nth(13).click();
    await site.page.getByRole('button', { name: 'Text', exact: true }).click();
    await site.step(60);
  },
  lobby: async (site) => {
    await site.page.evaluate(() => hub.room.create('bomberman'));
    await site.step(0);
  },
  wipe: inPlay('bomberman', 700, { wipe: 'hidden-line' }),
  observer: inPlay('invaders', 250, { observer: true, edits: 'view.fov:45,view.zoom:0.48' }),
  inspector: inPlay('bomberman', 400, { inspector: true }),
  gouraud: inPlay('snake', 1, { lens: 'gouraud', wipe: 'phong', segments: 10 }),
  wireframe: async (site) => {
    await inPlay('bomberman', 700, { lens: 'wireframe' })(site);
    await site.press('KeyG');
    await site.step(0);
  },
};
