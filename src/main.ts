import { Address } from './hub/links/address';
import { createApi } from './hub/api';
import { Hub } from './hub/scenes/manager';
import { onEveryFrame } from './hub/loop';
import { Messages } from './hub/messages';
import { connectPointer } from './hub/input/pointer';
import { openStorage } from './hub/storage';
import type { Teacher } from './hub/teaching';
import type { OpenWorkbench } from './hub/workbench';
import { connectOffline } from './offline';
import { Display } from './stage/display';
import { App } from './ui/app';
import { showNoWebGl } from './ui/fatal';
import { Input } from './ui/input';
import { readLayout } from './ui/key-names';
import { Panel } from './ui/panel';
import { Ui } from './ui/ui';
import { refreshAll } from './ui/watched';

const canvas = document.querySelector('canvas')!;
const root = document.getElementById('app')!;
const messages = new Messages();
let onStorageChange = (): void => {};
const storage = openStorage(messages, () => onStorageChange());
const { settings } = storage;

function start(display: Display): void {
  const loadTeacher = async (): Promise<Teacher> => new (await import('./plugins/lecture/lecture')).Lecture(ui);
  const openWorkbench: OpenWorkbench = async (...what) =>
    (await import('./plugins/editor/open')).openWorkbench(ui, ...what);
  const hub = new Hub({ display, ...storage, messages, loadTeacher, openWorkbench });
  const ui: Ui = new Ui(hub);
  const [app, panel, input, address] = [new App(ui, root), new Panel(ui), new Input(ui), new Address(hub)];
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  hub.onChange = messages.onChange = () => {
    const { muted, effects, music } = settings.values;
    hub.speaker.setVolumes(muted ? { effects: 0, music: 0 } : { effects, music });
    hub.calm = reducedMotion.matches;
    app.update();
    panel.update();
    address.update();
    ui.lecture?.refresh();
  };
  hub.onPlay = () => {
    refreshAll(ui.watchers);
    panel.isStale = true;
  };
  connectPointer(hub, canvas);
  addEventListener('resize', () => hub.changed());
  onStorageChange = () => hub.changed();
  canvas.addEventListener('webglcontextlost', () => hub.losePicture());
  canvas.addEventListener('webglcontextrestored', () => hub.restorePicture());
  void readLayout().then((layout) => {
    ui.layout = layout;
    hub.onChange();
  });

  onEveryFrame((seconds) => {
    input.poll(seconds);
    hub.advance(seconds);
    panel.advance(seconds);
  });

  window.hub = createApi(hub);
  hub.calm = reducedMotion.matches;
  void address.follow().then(() => connectOffline(ui));
}

root.replaceChildren();
if (canvas.getContext('webgl2', Display.CONTEXT)) start(new Display(canvas));
else showNoWebGl(root, settings.values.language);
