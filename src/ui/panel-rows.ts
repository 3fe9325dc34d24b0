import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import type { Color } from 'three';

function accessor<Value>(read: () => Value, write: (value: Value) => void): { value: Value } {
  return Object.defineProperty({} as { value: Value }, 'value', { get: read, set: write });
}

/** lil-gui's controls, each bound to a pair of functions where lil-gui wants an object's property. */
export class Rows {
  readonly gui: GUI;

  constructor(gui: GUI) {
    this.gui = gui;
  }

  folder(title: string): Rows {
    return new Rows(this.gui.addFolder(title));
  }

  /** `options` maps each label to its value. */
  choice<Value>(
    label: string,
    options: Record<string, Value>,
    read: () => Value,
    write: (value: Value) => void,
  ): Controller {
    return this.gui.add(accessor(read, write), 'value', options).name(label);
  }

  toggle(label: string, read: () => boolean, write: (on: boolean) => void): Controller {
    return this.gui.add(accessor(read, write), 'value').name(label);
  }

  slider<Key extends string>(
    label: string,
    owner: Record<Key, number>,
    key: Key,
    low: number,
    high: number,
    step = 0.01,
  ): Controller {
    return this.gui.add(owner, key, low, high, step).name(label);
  }

  /** A slider of whole numbers from 0, whose end may move. */
  counter(label: string, count: { value: number; readonly max: number }): Controller {
    const controller = this.slider(label, count, 'value', 0, count.max, 1);
    const show = controller.updateDisplay.bind(controller);
    controller.updateDisplay = () => {
      controller.max(count.max);
      return show();
    };
    return controller;
  }

  /** As an sRGB hex string: a `Color`'s own channels are linear, and would show too dark. */
  color(label: string, color: Color): Controller {
    const hex = accessor(
      () => `#${color.getHexString()}`,
      (value) => void color.set(value),
    );
    return this.gui.addColor(hex, 'value').name(label);
  }

  button(label: string, press: () => void): Controller {
    return this.gui.add({ press }, 'press').name(label);
  }

  readout(label: string, read: () => string | number): Controller {
    const shown = accessor(
      () => String(read()),
      () => {},
    );
    const controller = this.gui.add(shown, 'value').name(label).disable();
    controller.domElement.classList.add('readout');
    return controller;
  }
}
