import { describe, expect, test } from 'vitest';
import { Vector3 } from 'three';
import { FIGHTER_LIMIT } from '../../src/games/invaders/field';
import { PLAYER_SPEED } from '../../src/games/maze/player';
import { Fingers } from '../../src/hub/input/fingers';
import { FloatingStick, pairChange, Swipe } from '../../src/hub/input/gestures';
import { createRandom, hold, IDLE, isPressed, press, randomInt } from '../../src/sdk';
import { openHub } from '../support/hub';
import { tinyGame } from '../support/tiny-game';

/** The places along straight lines through some corners, a few pixels apart. */
function along(corners, pixels = 3) {
  return corners.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = corners[at];
    const count = Math.ceil(Math.hypot(x - fromX, y - fromY) / pixels);
    return Array.from({ length: count }, (_, step) => ({
      x: fromX + ((x - fromX) * (step + 1)) / count,
      y: fromY + ((y - fromY) * (step + 1)) / count,
    }));
  });
}

function turnsOf(places) {
  const swipe = new Swipe({ x: 0, y: 0 });
  return places.flatMap((place) => swipe.moveTo(place) ?? []);
}

describe('a swipe', () => {
  test('gives each leg of a shaky stroke once, at any speed', () => {
    const random = createRandom(1);
    const steps = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
    const shake = () => randomInt(random, 5) - 2;
    for (let round = 0; round < 300; round++) {
      const [ways, corners] = [[], [[0, 0]]];
      for (let way = randomInt(random, 4); ways.length < 6; way = (way + 1 + 2 * randomInt(random, 2)) % 4) {
        const [name, [x, y]] = Object.entries(steps)[way];
        const length = 35 + randomInt(random, 120);
        ways.push(name);
        corners.push([corners.at(-1)[0] + x * length, corners.at(-1)[1] + y * length]);
      }
      const places = along(corners, 2 + randomInt(random, 30)).map(({ x, y }) => ({ x: x + shake(), y: y + shake() }));
      expect(turnsOf(places)).toEqual(ways);
    }
  });

  test('is one turn on a slant or along an arc, and none for a tremble', () => {
    const arc = Array.from({ length: 40 }, (_, at) => ({
      x: 200 * Math.sin(at / 50),
      y: 200 - 200 * Math.cos(at / 50),
    }));
    expect(turnsOf(arc)).toEqual(['right']);
    expect(
      turnsOf(
        along([
          [0, 0],
          [-200, -210],
        ]),
      ),
    ).toEqual(['up']);
    expect(
      turnsOf(
        along([
          [0, 0],
          [9, 4],
          [-8, -9],
          [3, 10],
        ]),
      ),
    ).toEqual([]);
  });
});

describe('a floating stick', () => {
  const after = (...corners) => {
    const stick = new FloatingStick({ x: 0, y: 0 });
    for (const place of along([[0, 0], ...corners])) stick.moveTo(place);
    return stick;
  };

  test('leans in proportion, and holds a second direction on a slant', () => {
    expect([5, 16, 300].map((x) => after([x, 0]).lean.x)).toEqual([0, 0.5, 1]);
    const directions = [
      [5, 5],
      [30, 8],
      [30, -24],
      [-24, 30],
    ].map((to) => after(to).directions);
    expect(directions).toEqual([[], ['right'], ['right', 'up'], ['down', 'left']]);
  });

  test('turns back within 60 pixels however far it went, and does not chatter on the diagonal', () => {
    expect(after([300, 0], [240, 0]).directions).toEqual(['left']);
    expect(after([25, 23], [23, 25]).directions).toEqual(['right', 'down']);
  });
});

test('a twist counts the short way round', () => {
  const { twist, spread } = pairChange({ x: 0, y: 0 }, { x: -100, y: 1 }, { x: -200, y: -2 });
  expect([twist, spread]).toEqual([expect.closeTo(0.02, 3), expect.closeTo(2, 3)]);
});

async function openTouched(query, parts) {
  const site = await openHub(`?${query}&seed=1`, parts);
  const fingers = new Fingers(site.hub, () => false);
  let [now, count] = [0, 0];
  site.wait(1);
  const land = (x, y) => {
    const id = count++;
    let at = [x, y];
    fingers.down(id, { x, y }, now);
    return {
      by(right, down) {
        const to = [at[0] + right, at[1] + down];
        for (const place of along([at, to])) fingers.move(id, place);
        at = to;
        return this;
      },
      lift: () => fingers.up(id, now),
      cancel: () => fingers.up(id),
    };
  };
  const wait = (seconds) => {
    for (let frame = 0; frame < seconds * 20; frame++) {
      fingers.update((now += 50));
      site.wait(1 / 20);
    }
  };
  const onScreen = (x, y, z) => {
    const clip = new Vector3(x, y, z).project(site.hub.scene.stage.camera);
    return [(clip.x + 1) * 400, (1 - clip.y) * 250];
  };
  const commands = (ticks) => Array.from({ length: ticks }, () => site.hub.scene.seats[0].next());
  const view = () => ({ ...site.hub.scene.stage.rig.goal });
  return { ...site, land, wait, onScreen, commands, view, state: () => site.hub.scene.session.state };
}

describe('fingers', () => {
  test('start Snake and turn it twice in one stroke, with the camera still even beside a resting thumb', async () => {
    const { hub, land, wait, commands, view } = await openTouched('game=snake');
    const before = view();
    land(400, 250).by(0, -50).by(-50, 0).lift();
    expect([hub.scene.phase, commands(3)]).toEqual(['play', [press('up'), press('left'), IDLE]]);
    land(100, 400);
    wait(0.4);
    land(600, 400).by(0, 60);
    expect([commands(1), view()]).toEqual([[press('down')], before]);
  });

  test('turn and zoom the view in twos, without starting or steering the game', async () => {
    const { hub, land, wait, commands, view } = await openTouched('game=bomberman');
    for (const phase of ['start', 'play']) {
      const before = view();
      const [left, right] = [land(350, 250), land(450, 250)];
      left.by(-30, 0);
      right.by(-10, 0);
      expect(view()).toMatchObject({ yaw: expect.closeTo(before.yaw + 0.12), zoom: expect.closeTo(before.zoom / 1.2) });
      left.lift();
      right.by(80, 0).lift();
      expect([hub.scene.phase, commands(1)]).toEqual([phase, [IDLE]]);
      land(400, 250).lift();
      wait(0.1);
      expect(hub.scene.tapes[0].commands, 'a tap lays no bomb').toEqual([]);
    }
  });

  test('are a stick in a game that declares nothing, which is let go by a pause or by the system', async () => {
    const { hub, land, wait, commands } = await openTouched('game=tiny', { games: { tiny: tinyGame() } });
    const thumb = land(100, 400).by(40, 0);
    expect(commands(2)).toEqual([press('right'), hold('right')]);
    thumb.by(0, -30);
    expect(commands(1)).toEqual([hold('right') + hold('up')]);
    thumb.by(0, -70);
    expect(commands(2)).toEqual([press('up'), hold('up')]);
    thumb.cancel();
    expect(commands(1)).toEqual([IDLE]);

    land(100, 400).by(-40, 0);
    wait(0.1);
    hub.scene.pause('player');
    wait(0.1);
    hub.scene.resume();
    wait(0.1);
    expect(commands(1)).toEqual([IDLE]);
  });

  test('roll the ball as fast as the stick leans, and route it with a tap but not with a stray one', async () => {
    const { land, wait, state, commands } = await openTouched('game=maze');
    const thumb = land(100, 400).by(16, 0);
    wait(0.2);
    // A seat rounds a lean to eighths, and lets it stray by one.
    expect(Math.abs(state().player.velocityX / PLAYER_SPEED - 0.5)).toBeLessThan(0.14);
    land(400, 250).lift();
    expect(commands(2).some((command) => isPressed(command, 'action'))).toBe(false);
    thumb.lift();
    land(400, 250).lift();
    wait(0.05);
    expect(state().player.route.length).toBeGreaterThan(0);
  });

  test('drag the fighter as far as they go, firing, and back from the edge at once', async () => {
    const { hub, land, wait, state, onScreen } = await openTouched('game=invaders&difficulty=easy');
    const [fighter] = state().fighters;
    const screenX = () => onScreen(fighter.x, 0, fighter.z)[0];
    const start = screenX();
    const thumb = land(100, 450).by(60, 0);
    wait(1);
    expect(Math.abs(screenX() - start - 60)).toBeLessThan(1.5);
    thumb.by(-3, 0);
    wait(0.3);
    expect(Math.abs(screenX() - start - 57)).toBeLessThan(1.5);
    expect(state().shots).toBeGreaterThan(4);
    thumb.by(600, 0);
    wait(1.2);
    expect(fighter.x).toBeCloseTo(FIGHTER_LIMIT, 1);
    const edge = screenX();
    thumb.by(-30, 0);
    wait(0.5);
    expect(Math.abs(edge - screenX() - 30)).toBeLessThan(1.5);
    thumb.lift();
    wait(0.1);
    expect(hub.scene.session.commands[0]).toBe(IDLE);
  });

  test('aim a marble with one tap and drop it with the next, and never drop on a first tap', async () => {
    const { land, wait, state, view } = await openTouched('game=connect4&mode=classic');
    const tap = (x, y) => (land(x, y).lift(), wait(0.6), state().moves.length);
    expect([tap(340, 300), tap(460, 300), tap(463, 302), tap(463, 302), tap(463, 302)]).toEqual([0, 0, 1, 1, 2]);
    const { yaw } = view();
    land(463, 302).by(-60, 0).lift();
    wait(0.6);
    expect([state().moves.length, view().yaw > yaw]).toEqual([2, true]);
  });
});
