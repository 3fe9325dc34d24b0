import { describe, expect, test, vi } from 'vitest';
import { hold, IDLE, pointAt, press, text } from '../../src/sdk';
import { Stage } from '../../src/stage/stage';
import { WIREFRAME } from '../../src/stage/wireframe-lens';
import { HIGH_QUALITY, QUALITY_LEVELS } from '../../src/stage/quality';
import { openHub } from '../support/hub';
import { tinyGame } from '../support/tiny-game';

const openTiny = (query = '', changes = {}, parts = {}) =>
  openHub(`?game=tiny&${query}`, { games: { tiny: tinyGame(changes), other: tinyGame() }, ...parts });

describe('the scene manager', () => {
  test('disposes of every stage but the current one, over 500 switches that overtake each other', async () => {
    const made = new Set();
    const createView = async (stage) => (made.add(stage), tinyGame().createView());
    const { hub, api } = await openTiny('', { createView });
    const dispose = vi.spyOn(Stage.prototype, 'dispose');
    for (let round = 0; round < 250; round++) {
      const first = api.open('tiny');
      for (let delay = round % 12; delay > 0; delay--) await Promise.resolve();
      await Promise.all([first, api.open('tiny', { seed: round })]);
      expect(api.state().seed).toBe(round);
    }
    expect(made.size).toBeGreaterThan(300);
    expect([...made].filter((stage) => !dispose.mock.contexts.includes(stage))).toEqual([hub.scene.stage]);
  });

  test('goes on with the open scene when the next one fails, and says so', async () => {
    const broken = tinyGame({ title: text('Broken'), createView: () => Promise.reject(new Error('no sky')) });
    const { api, messages, link } = await openHub('?game=tiny', { games: { tiny: tinyGame(), broken } });
    await expect(api.open('broken')).rejects.toThrow('no sky');
    expect([api.status().game, link().game, messages()]).toEqual([
      'tiny',
      'tiny',
      [expect.stringMatching(/^Broken could not/)],
    ]);
  });

  test('falls back on the menu when the first scene fails', async () => {
    const { hub } = await openTiny('', { createView: () => Promise.reject(new Error('no sky')) });
    expect([hub.scenes.current.gameId, hub.scenes.loading]).toEqual([null, null]);
  });

  test('draws only when something has changed, through the lens of the view', async () => {
    const { hub, display, wait } = await openTiny();
    wait(2);
    const { length } = display.frames;
    wait(1);
    expect(display.frames).toHaveLength(length);
    hub.scene.view.lens = 'wireframe';
    wait(1);
    expect(display.frames.slice(length).map(([{ lens }]) => lens)).toEqual([WIREFRAME]);
  });

  test('plays nothing while the picture is lost, and waits for the player afterwards', async () => {
    const { hub, api, wait, press } = await openTiny();
    press('Space');
    hub.losePicture();
    api.resume();
    wait(1);
    hub.restorePicture();
    wait(1);
    expect([api.status().tick, hub.scene.phase]).toEqual([0, 'pause']);
  });
});

describe('a run', () => {
  test('goes from its start screen through a pause to its end, and into the high scores', async () => {
    const { hub, wait, press } = await openTiny();
    const phases = [];
    for (const act of [
      () => {},
      () => press('Space'),
      () => hub.scene.pause('player'),
      () => press('Space'),
      () => wait(3),
    ]) {
      act();
      wait(0.2);
      phases.push(hub.scene.phase);
    }
    expect(phases).toEqual(['start', 'play', 'pause', 'play', 'end']);
    expect(hub.scores.best('tiny')).toMatchObject({ score: 1, mode: 'classic' });
    await expect.poll(() => hub.scores.hasReplay(hub.scene.entry.id)).toBe(true);
  });

  test.each([
    ['stepped', '', ({ api }) => (api.step(1), api.resume())],
    ['slowed', '', ({ hub }) => (hub.scene.speed = 0.9)],
    ['played by a bot', 'autoplay=1', () => {}],
  ])('that is %s is not ranked', async (_, query, assist) => {
    const site = await openTiny(query);
    site.press('Space');
    assist(site);
    site.wait(4);
    expect([site.hub.scene.phase, site.api.status().score > 0, site.hub.scores.best('tiny')]).toEqual([
      'end',
      true,
      undefined,
    ]);
  });

  test('restarts at once, with its view and a seed that was asked for', async () => {
    const { hub, api, wait, press } = await openTiny('seed=7&camera=side&lens=wireframe');
    press('Space');
    wait(1);
    hub.scene.stage.rig.orbit(0.5, 0);
    await hub.scene.restart();
    expect([hub.scene.phase, api.state(), hub.scene.view]).toMatchObject([
      'play',
      { seed: 7, ticks: 0 },
      { camera: 'side', lens: 'wireframe' },
    ]);
    expect(hub.scene.stage.rig.goal.yaw).toBeCloseTo(Math.PI / 2 + 0.5);
  });

  test('is slowed when its game asks, with the same steps', async () => {
    const ticksAfter = async (slowMotion) => {
      const { api, wait, press } = await openTiny('', { slowMotion });
      press('Space');
      wait(1);
      return api.status().tick;
    };
    expect(await ticksAfter(undefined)).toBe(60);
    expect(await ticksAfter((_, events) => events.length * 0.3)).toBeLessThan(35);
  });

  test('that is left with points is offered back as it stood, and one that is restarted is not', async () => {
    const { hub, api, wait, press } = await openTiny();
    press('Space');
    wait(1);
    const before = api.state();
    await hub.scenes.enter({ game: 'other' });
    await hub.messages.list[0].action.run();
    expect([api.state(), hub.scene.phase, hub.scene.isRanked, hub.leftRuns.size]).toEqual([before, 'pause', true, 0]);
    await hub.scene.restart();
    expect(hub.leftRuns.size).toBe(0);
  });

  test('by a bot starts again by itself', async () => {
    const { hub, wait } = await openTiny('autoplay=1');
    const first = hub.scene;
    wait(11);
    await expect.poll(() => hub.scene).not.toBe(first);
    expect(hub.scene.isRunning).toBe(true);
  });
});

describe('input', () => {
  const commands = ({ api, wait }) => (wait(0.1), api.state().commands);

  test('that is held outlasts a pause and a restart, and the key that resumes is no press', async () => {
    const site = await openTiny();
    site.down('ArrowLeft');
    site.hub.scene.pause('player');
    site.down('Space');
    expect([commands(site), site.api.status().score]).toEqual([[hold('left') + hold('action')], 0]);
    await site.hub.scene.restart();
    site.up('Space');
    site.hub.input.update();
    site.api.step(1);
    expect(site.api.state().commands).toEqual([press('left')]);
    site.up('ArrowLeft');
    site.api.step(1);
    expect(site.api.state().commands).toEqual([IDLE]);
  });

  test('from two people at one keyboard goes to their own seats, and a bot takes the third', async () => {
    const party = { fewest: 2, colors: ['a', 'b', 'c'], players: 2, bots: 1 };
    const site = await openTiny('', { modes: { match: { name: text('Match'), party } } });
    site.down('KeyW');
    site.down('ArrowDown');
    expect(commands(site)).toEqual([hold('up'), hold('down'), press('action')]);
  });

  test('turns with the camera, and a button that the game lacks is dropped', async () => {
    const site = await openTiny('camera=side');
    site.down('ArrowUp');
    site.down('KeyU');
    expect(commands(site)).toEqual([hold('left')]);
  });

  test('from a click begins the game and carries what it picked, but only resumes a paused one', async () => {
    const { hub, api } = await openTiny();
    hub.input.click(5);
    hub.scene.pause('player');
    hub.input.click(6);
    expect([1, 2].map(() => (api.step(1), api.state().commands[0]))).toEqual([press('action') + pointAt(5), IDLE]);
  });

  test('from a finger is let go when its keys leave the screen', async () => {
    const site = await openTiny();
    site.hub.input.hold('touch/left', () => ({ seat: 0, button: 'left' }));
    site.hub.input.press('touch/left');
    site.hub.scene.pause('player');
    site.wait(0.1);
    site.hub.scene.resume();
    expect(commands(site)).toEqual([IDLE]);
  });
});

describe('a replay', () => {
  async function watchSnake() {
    const site = await openHub('?game=snake&seed=2&autoplay=1');
    const states = [600, 900].map((ticks) => (site.api.step(ticks), site.api.state()));
    await site.api.follow(await site.api.replay(), { paused: true, camera: 'top' });
    return { ...site, states };
  }

  test('seeks both ways to the states that were played, and keeps its view and its pause', async () => {
    const { hub, api, states } = await watchSnake();
    await api.seek(1e9);
    expect(api.state()).toEqual(states[1]);
    await Promise.all([api.seek(100), api.seek(1400), api.seek(600)]);
    expect([api.state(), hub.scene.view.camera, hub.scene.isRunning]).toEqual([states[0], 'top', false]);
    expect(location.hash).toMatch(/^#replay=/);
  });

  test('is worked by the game’s keys, stores nothing, and can be taken on with its seed', async () => {
    const { hub, api, press, wait, browser, messages } = await watchSnake();
    press('ArrowRight', 'ArrowUp', 'ArrowUp', 'Space');
    await expect.poll(() => api.status().tick).toBe(300);
    wait(6);
    expect([hub.scene.speed, hub.scene.phase, browser.area.length, messages()]).toEqual([4, 'end', 0, []]);
    await hub.scene.retry();
    expect([hub.scene.phase, hub.scene.plan.seed, hub.scene.speed]).toEqual(['start', 2, 1]);
  });
});

describe('a plugin', () => {
  function plugin(fails = 0) {
    const attached = [];
    const load = vi.fn(async () => {
      if (fails-- > 0) throw new Error('offline');
      return {
        attach: (scene, previous) => (attached.push([scene, previous]), { dispose() {} }),
        route: ({ options }) => ({ game: 'other', options: { seed: options.visit } }),
      };
    });
    const parameters = {
      glow: { kind: 'range', initial: 0, low: 0, high: 1, step: 0.1 },
      age: { kind: 'toggle', initial: false, isMomentary: true },
    };
    return {
      name: text('Extra'),
      lenses: { 'x-ray': text('X-ray') },
      parameters,
      opens: { option: 'visit', withGame: false },
      load,
      attached,
    };
  }

  test('loads only once a view needs it, and then works on every scene', async () => {
    const extra = plugin();
    const { hub, api, link, messages } = await openTiny('glow=5', {}, { plugins: [extra] });
    expect([extra.load.mock.calls.length, messages()]).toEqual([0, [expect.stringMatching(/not a valid glow/)]]);
    await api.set({ lens: 'x-ray', glow: 0.5, age: true });
    const first = hub.scene;
    await first.restart();
    expect([extra.load.mock.calls.length, extra.attached]).toEqual([
      1,
      [
        [first, null],
        [hub.scene, first],
      ],
    ]);
    expect(link()).toEqual({ game: 'tiny', lens: 'x-ray', glow: '0.5' });
  });

  test('chooses the scene for its own links, and is tried again after a failure', async () => {
    const { hub, api, messages } = await openTiny('', {}, { plugins: [plugin(1)] });
    await hub.scenes.enter({ game: null, options: { visit: 3 } });
    expect([api.status().game, messages()]).toEqual(['tiny', [expect.stringMatching(/^Extra could not/)]]);
    await hub.scenes.enter({ game: null, options: { visit: 3 } });
    expect([api.status().game, api.state().seed]).toEqual(['other', 3]);
  });
});

test('a pause keeps the level that auto has stepped down to', async () => {
  const { hub, api, display } = await openHub('?game=maze&autoplay=1');
  const fit = vi.spyOn(display, 'fit');
  for (let frame = 0; frame < 12; frame++) hub.advance(0.2);
  const inPlay = fit.mock.lastCall[2];
  expect(QUALITY_LEVELS.indexOf(inPlay)).toBeLessThan(HIGH_QUALITY);
  api.step(1);
  expect(fit.mock.lastCall[2]).toBe(inPlay);
});
