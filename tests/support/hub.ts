import { Texture } from 'three';
import { onTestFinished, vi } from 'vitest';
import { games } from '../../src/games';
import { createApi } from '../../src/hub/api';
import { Hub } from '../../src/hub/hub';
import { Address } from '../../src/hub/links/address';
import { Programs } from '../../src/stage/programs';
import { Stage } from '../../src/stage/stage';
import { createBrowser } from './storage';

/** Draws nothing, and notes what each frame would have shown. */
function fakeDisplay() {
  const display = {
    frames: [],
    renderer: { getContext: () => ({ isContextLost: () => false }), info: { render: {}, memory: {} } },
    begin: () => display.frames.push([]),
    draw: (stage, lens) => display.frames.at(-1).push({ stage, lens }),
    show: (stage, lens) => display.draw(stage, lens),
    fit: () => false,
    formatAt: () => ({ samples: 0 }),
    restore() {},
    clear() {},
    present() {},
  };
  return display;
}

/** A tab's address and history. */
function fakeHistory(query) {
  const entries = [new URL(`http://arcade.test/${query}`)];
  const go = () => vi.stubGlobal('location', entries.at(-1));
  vi.stubGlobal('history', {
    pushState: (_state, _title, url) => go(entries.push(new URL(url, entries.at(-1)))),
    replaceState: (_state, _title, url) => go(entries.push(new URL(url, entries.pop()))),
  });
  go();
  return { entries, back: () => go(entries.pop()) };
}

/** The real hub and games with no page, opened on a link. Frames come from `wait`. */
export async function openHub(query = '', { browser = createBrowser(), ...parts } = {}) {
  vi.spyOn(Stage.prototype, 'loadTexture').mockResolvedValue(new Texture());
  vi.spyOn(Stage.prototype, 'paintTexture').mockImplementation(() => new Texture());
  vi.spyOn(Programs.prototype, 'warmUp').mockReturnValue(null);
  vi.spyOn(Programs.prototype, 'warmUpFinish').mockReturnValue(null);
  vi.stubGlobal('devicePixelRatio', 1);
  const [display, history, storage] = [fakeDisplay(), fakeHistory(query), await browser.tab()];
  const hub = new Hub({ display, games, plugins: [], openStorage: () => storage, isCalm: () => false, ...parts });
  const address = new Address(hub);
  onTestFinished(() => {
    hub.scenes.current?.dispose();
    hub.scenes.current = null;
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
  Object.assign(hub.picture.frame, { width: 800, height: 500 });
  await address.follow();

  const wait = (seconds) => {
    for (let frame = 0; frame < seconds * 20; frame++) {
      hub.input.update();
      hub.advance(1 / 20);
    }
  };
  const down = (code) => (hub.input.holdKey(code), hub.input.press(code));
  const up = (code) => hub.input.release((source) => source === code);
  return {
    hub,
    api: createApi(hub),
    display,
    browser,
    history,
    wait,
    down,
    up,
    press: (...codes) => codes.forEach((code) => (down(code), up(code))),
    back: () => (history.back(), address.follow()),
    link: () => (hub.changed.flush(), Object.fromEntries(location.searchParams)),
    messages: () => hub.messages.list.map(({ title }) => title.en),
  };
}
