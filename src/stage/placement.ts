import { Matrix4, Quaternion } from 'three';

/** Where one copy of a part stands, while it is being placed. */
export class Placement {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  roll = 0;
  width = 1;
  height = 1;
  depth = 1;
  /** As of the last `compose`. */
  readonly matrix = new Matrix4();
  private readonly rotation = new Quaternion();
  private readonly parent = new Matrix4();
  private isOriented = false;
  private hasParent = false;

  reset(): this {
    this.yaw = this.pitch = this.roll = 0;
    this.width = this.height = this.depth = 1;
    this.isOriented = this.hasParent = false;
    return this;
  }

  /** In place of the three angles. */
  orient(rotation: Quaternion): void {
    this.rotation.copy(rotation);
    this.isOriented = true;
  }

  within(parent: Matrix4): void {
    this.parent.copy(parent);
    this.hasParent = true;
  }

  compose(): Matrix4 {
    const { matrix, width, height, depth } = this;
    const { elements } = matrix;
    if (this.isOriented) matrix.makeRotationFromQuaternion(this.rotation);
    else this.writeAngles();
    for (let row = 0; row < 3; row++) {
      elements[row]! *= width;
      elements[4 + row]! *= height;
      elements[8 + row]! *= depth;
    }
    elements[12] = this.x;
    elements[13] = this.y;
    elements[14] = this.z;
    elements[3] = elements[7] = elements[11] = 0;
    elements[15] = 1;
    return this.hasParent ? matrix.premultiply(this.parent) : matrix;
  }

  /** The rotation in the order Y, X, Z. Most copies stand upright, and are spared the sines. */
  private writeAngles(): void {
    const { yaw, pitch, roll } = this;
    const { elements } = this.matrix;
    const sinYaw = yaw === 0 ? 0 : Math.sin(yaw);
    const cosYaw = yaw === 0 ? 1 : Math.cos(yaw);
    const sinPitch = pitch === 0 ? 0 : Math.sin(pitch);
    const cosPitch = pitch === 0 ? 1 : Math.cos(pitch);
    const sinRoll = roll === 0 ? 0 : Math.sin(roll);
    const cosRoll = roll === 0 ? 1 : Math.cos(roll);
    elements[0] = cosYaw * cosRoll + sinYaw * sinPitch * sinRoll;
    elements[1] = cosPitch * sinRoll;
    elements[2] = cosYaw * sinPitch * sinRoll - sinYaw * cosRoll;
    elements[4] = sinYaw * sinPitch * cosRoll - cosYaw * sinRoll;
    elements[5] = cosPitch * cosRoll;
    elements[6] = sinYaw * sinRoll + cosYaw * sinPitch * cosRoll;
    elements[8] = sinYaw * cosPitch;
    elements[9] = -sinPitch;
    elements[10] = cosYaw * cosPitch;
  }
}
