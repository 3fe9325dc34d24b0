import * as v from 'valibot';
import { hashOf } from '../../../core/hash';
import type { Store } from '../../../hub/storage/store';
import type { ShaderSource } from './code';
import { withoutComments } from './uniforms';

const POLL_MILLISECONDS = 30;
/** A page that is left sooner than this into a first frame was not left because it hung. */
const HUNG_MILLISECONDS = 3000;

const codeOf = ({ vertex = '', fragment = '' }: ShaderSource): string => withoutComments(`${vertex}\n${fragment}`);
const recordOf = (source: ShaderSource): string => `halted-shader/${hashOf(codeOf(source).replace(/\s+/g, ''))}`;

/** Remembers, across reloads, the sources that took the GPU down. */
export class Halts {
  private readonly store: Store;
  /** When each first frame that is still under way began, by record. */
  private readonly trials = new Map<string, number>();

  constructor(store: Store) {
    this.store = store;
  }

  has(source: ShaderSource): boolean {
    const record = recordOf(source);
    return !this.trials.has(record) && this.store.read(record, v.boolean()) === true;
  }

  add(source: ShaderSource): void {
    this.trials.delete(recordOf(source));
    this.store.write(recordOf(source), v.boolean(), true);
  }

  remove(source: ShaderSource): void {
    this.store.remove(recordOf(source), v.boolean());
  }

  /**
   * Call as a source's first frame is drawn. An endless loop may hang the page before any event says so, so a source
   * with a loop counts as halted until the GPU has finished that frame.
   */
  async tryOut(source: ShaderSource, gl: WebGL2RenderingContext): Promise<void> {
    const record = recordOf(source);
    if (this.trials.has(record) || !/\b(?:for|while)\b/.test(codeOf(source))) return;
    this.add(source);
    this.trials.set(record, performance.now());
    const wait = (): Promise<void> => new Promise((done) => setTimeout(done, POLL_MILLISECONDS));
    await wait();
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await wait();
    if (gl.isContextLost()) return;
    gl.deleteSync(fence);
    if (this.trials.delete(record)) this.remove(source);
  }

  /** Call as the page is left. */
  leave(): void {
    for (const [record, began] of this.trials) {
      if (performance.now() - began < HUNG_MILLISECONDS) this.store.remove(record, v.boolean());
    }
  }
}
