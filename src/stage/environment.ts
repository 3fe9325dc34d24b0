import {
  BackSide,
  BoxGeometry,
  Mesh,
  PMREMGenerator,
  Scene,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const STUDIO = /* glsl */ `
  varying vec3 vDirection;
  float softbox(vec3 direction, vec3 towards, vec2 size) {
    vec3 forward = normalize(towards), right = normalize(cross(vec3(0.0, 1.0, 0.0), forward));
    vec2 across = vec2(dot(direction, right), dot(direction, cross(forward, right))) / max(dot(direction, forward), 1e-3);
    return 1.0 - smoothstep(0.0, 0.08, length(max(abs(across) - size, 0.0)));
  }
  void main() {
    vec3 direction = normalize(vDirection);
    vec3 light = mix(vec3(0.1, 0.09, 0.08), vec3(0.5, 0.54, 0.62), smoothstep(-0.35, 0.8, direction.y));
    light += vec3(7.0, 6.6, 6.0) * softbox(direction, vec3(-0.6, 0.9, 0.6), vec2(0.32, 0.2));
    light += vec3(2.6, 3.0, 3.8) * softbox(direction, vec3(1.0, 0.35, -0.3), vec2(0.08, 0.5));
    light += vec3(1.5, 1.3, 1.1) * softbox(direction, vec3(-0.6, 0.25, -1.0), vec2(0.5, 0.08));
    gl_FragColor = vec4(light, 1.0);
  }
`;

/** A photographer's studio with three soft boxes, for surfaces to reflect. One serves the whole page. */
export function createEnvironment(renderer: WebGLRenderer): WebGLRenderTarget {
  const room = new Mesh(
    new BoxGeometry(2, 2, 2),
    new ShaderMaterial({
      vertexShader: /* glsl */ `
        varying vec3 vDirection;
        void main() {
          vDirection = position;
          gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: STUDIO,
      side: BackSide,
    }),
  );
  const generator = new PMREMGenerator(renderer);
  const environment = generator.fromScene(new Scene().add(room), 0, 0.1, 10, { size: 64 });
  generator.dispose();
  room.geometry.dispose();
  room.material.dispose();
  return environment;
}
