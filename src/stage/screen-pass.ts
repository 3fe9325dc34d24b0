import {
  BufferGeometry,
  Camera,
  Mesh,
  Scene,
  ShaderMaterial,
  type IUniform,
  type Material,
  type WebGLRenderer,
} from 'three';

/** One triangle that covers the viewport. It has no buffers, so three need not have met it in a scene. */
const VERTEX = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * vUv - 1.0, 0.0, 1.0);
  }
`;

/** For a pass that is drawn among a scene's own parts. */
export function passGeometry(): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setDrawRange(0, 3);
  return geometry;
}

const screen = new Mesh(passGeometry());
const [nothing, camera] = [new Scene(), new Camera()];

/** A material that fills its viewport. */
export function pass(name: string, fragmentShader: string, uniforms: Record<string, IUniform>): ShaderMaterial {
  return new ShaderMaterial({
    name,
    vertexShader: VERTEX,
    fragmentShader,
    uniforms,
    depthTest: false,
    depthWrite: false,
  });
}

/** For the current target. It only starts the driver off. */
export function compilePass(renderer: WebGLRenderer, material: Material): void {
  renderer.compile(new Mesh(screen.geometry, material), camera);
}

/** Fills the current target. Call it only at the end of a render. */
export function drawPass(renderer: WebGLRenderer, material: ShaderMaterial): void {
  material.uniformsNeedUpdate = true;
  renderer.renderBufferDirect(camera, nothing, screen.geometry, material, screen, screen.geometry.drawRange);
}

/** Draws passes as part of a scene's render, since setting up another render costs more script time than they do. */
export function renderThen(renderer: WebGLRenderer, drawPasses: () => void, scene = nothing, from = camera): void {
  scene.onAfterRender = drawPasses;
  renderer.render(scene, from);
  scene.onAfterRender = () => {};
}
