import { SRGBColorSpace, WebGLRenderTarget, type WebGLRenderer } from 'three';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import { CameraRig } from '../../../stage/camera-rig';
import type { Lens } from '../../../stage/lens';

export const SIZE = { width: 320, height: 200 };
const FRAME = { ...SIZE, top: 0, right: 0, bottom: 0, left: 0 };

/** Small pictures of a stage from its usual camera, so that neither the window nor an orbit changes a mark. */
export class Snapshots {
  private readonly target = new WebGLRenderTarget(SIZE.width, SIZE.height, { colorSpace: SRGBColorSpace });

  take(renderer: WebGLRenderer, { stage, appearance }: StageScene, lens: Lens): ImageData {
    const { width, height } = SIZE;
    const rig = new CameraRig();
    rig.show(appearance.cameras.default);
    rig.update(FRAME, stage.bounds, stage.focus, Infinity);
    for (const part of stage.parts) lens.ready?.(part);
    stage.prepare(lens);
    renderer.setRenderTarget(this.target);
    renderer.setClearColor(stage.uniforms.backdrop.value);
    renderer.clear();
    renderer.render(stage.scene, rig.camera);
    const rows = new Uint8Array(4 * width * height);
    renderer.readRenderTargetPixels(this.target, 0, 0, width, height, rows);
    renderer.setRenderTarget(null);

    // WebGL's rows run upwards, and its alpha is whatever the shader wrote.
    const picture = new ImageData(width, height);
    for (let y = 0; y < height; y++)
      picture.data.set(rows.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
    for (let at = 3; at < rows.length; at += 4) picture.data[at] = 255;
    return picture;
  }

  dispose(): void {
    this.target.dispose();
  }
}
