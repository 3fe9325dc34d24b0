import type { Display, Rect } from './display';
import { PLAIN } from './plain-lens';
import type { Quality } from './quality';
import { SOLID } from './solid-lens';
import type { Stage } from './stage';
import { WIREFRAME } from './wireframe-lens';

const CORNER: Rect = { x: 0, y: 0, width: 2, height: 2 };

/** Has shader programs ready before they are needed. */
export class Programs {
  private readonly display: Display;
  /** What play may switch to. The physical shaders join once a quality level has used them. */
  private readonly lenses = new Set([WIREFRAME, PLAIN]);

  constructor(display: Display) {
    this.display = display;
  }

  /** Drivers finish a program only when it first draws, so each draws one triangle. */
  warmUp(stage: Stage, quality: Quality): void {
    if (!quality.isPlain) this.lenses.add(SOLID);
    const ranges = stage.parts.map(({ mesh }) => mesh.geometry.drawRange);
    for (const { mesh } of stage.parts) mesh.geometry.drawRange = { start: 0, count: 3 };
    for (const lens of this.lenses) {
      stage.prepare(lens);
      for (const { mesh } of stage.parts) mesh.visible = true;
      this.display.render(stage, lens, stage.rig.camera, CORNER, CORNER);
    }
    stage.parts.forEach(({ mesh }, index) => (mesh.geometry.drawRange = ranges[index]!));
  }
}
