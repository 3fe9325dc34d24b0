import {
  BufferGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { drawState } from '../../../../src/stage/lens';

const SPARK = new PlaneGeometry(0.2, 0.2);

/**
 * The plain way to draw a stage's scene: a mesh and a material for each object and each particle, moved by script.
 * It has the same rules, view, models, lights and shadows, and is spared the bloom.
 */
export class Baseline {
  scene = new Scene();
  meshes = new Map();
  sparks = [];

  constructor(canvas, stage) {
    this.stage = stage;
    this.renderer = new WebGLRenderer({ canvas });
    this.renderer.shadowMap.enabled = true;
    this.renderer.info.autoReset = false;
    this.scene.add(stage.lighting.group);
    for (const part of stage.parts) {
      const { position, normal, color, uv } = part.mesh.geometry.attributes;
      this.meshes.set(part, {
        pool: [],
        geometry: Object.assign(new BufferGeometry(), { attributes: { position, normal, color, uv } }),
      });
    }
  }

  explode({ count, speed, life }) {
    for (let born = 0; born < count; born++) {
      const mesh = new Mesh(SPARK, new MeshBasicMaterial({ color: Math.random() * 0xffffff, transparent: true }));
      this.sparks.push({ mesh, velocity: new Vector3().randomDirection().multiplyScalar(speed * Math.random()), life });
      this.scene.add(mesh);
    }
  }

  draw(seconds) {
    const { stage } = this;
    stage.lighting.aimAt(stage.bounds);
    for (const part of stage.parts) this.mirror(part);
    for (const { mesh, velocity, life } of this.sparks) {
      mesh.position.addScaledVector(velocity.multiplyScalar(1 - 2 * seconds), seconds);
      mesh.quaternion.copy(stage.camera.quaternion);
      mesh.material.opacity -= seconds / life;
    }
    this.renderer.info.reset();
    this.renderer.render(this.scene, stage.camera);
  }

  mirror(part) {
    const { pool, geometry } = this.meshes.get(part);
    const { surface, mesh: copies } = part;
    part.pose();
    while (pool.length < part.count) {
      const Material = surface.unlit ? MeshBasicMaterial : MeshStandardMaterial;
      const mesh = new Mesh(
        geometry,
        new Material({ ...drawState(surface), vertexColors: true, map: surface.map ?? null }),
      );
      pool.push(Object.assign(mesh, { matrixAutoUpdate: false, castShadow: copies.castShadow, receiveShadow: true }));
      this.scene.add(mesh);
    }
    pool.forEach((mesh, index) => {
      mesh.visible = index < part.count;
      if (!mesh.visible) return;
      copies.getMatrixAt(index, mesh.matrix);
      mesh.material.color.fromBufferAttribute(copies.geometry.attributes.copyTint, index);
    });
  }
}
