import type { Hub } from './scenes/manager';
import type { Run } from './scenes/play-scene';

/** Lets a run's view reach the hub, through the few calls of `Host`. */
export function answerView(hub: Hub, run: Run): void {
  run.visit.owner = {
    setCamera: (camera) => void hub.set({ camera }),
    point(value) {
      hub.begin();
      run.visit.seat.hover(value);
    },
    startLevel: (level) => void hub.restart({ level }).then(() => hub.begin()),
    assisted: () => void (run.wasAssisted = true),
    changed() {
      run.visit.redraw();
      hub.changed();
    },
  };
}
