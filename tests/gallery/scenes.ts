const inPlay =
  (game, ticks, options = {}) =>
  async (site) => {
    await site.open(game, { seed: 3, autoplay: true, ...options });
    await site.step(ticks);
  };

export const SCENES = {
  menu: (site) => site.open(null),
  connect4: inPlay('connect4', 1500),
  invaders: inPlay('invaders', 250),
  bomberman: inPlay('bomberman', 700),
  snake: inPlay('snake', 2400, { mode: 'levels', level: 3 }),
  maze: inPlay('maze', 300, { level: 5 }),
  wipe: inPlay('bomberman', 700, { wipe: 'hidden-line' }),
  observer: inPlay('invaders', 250, { observer: true }),
  inspector: inPlay('bomberman', 400, { inspector: true }),
  gouraud: inPlay('snake', 1, { lens: 'gouraud', wipe: 'phong', segments: 10 }),
  wireframe: async (site) => {
    await inPlay('bomberman', 700, { lens: 'wireframe' })(site);
    await site.press('KeyG');
    await site.step(0);
  },
};
