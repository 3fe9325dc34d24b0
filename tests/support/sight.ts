/** Machado, Oliveira and Fernandes (2009), at full severity. Each applies to linear RGB. */
// prettier-ignore
export const SIGHTS = {
  normal: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

/** To XYZ, as shares of D65 white. */
const TO_XYZ = [
  [0.433953, 0.376219, 0.189828],
  [0.212671, 0.71516, 0.072169],
  [0.017758, 0.109477, 0.872765],
];

const times = (matrix, [a, b, c]) => matrix.map(([x, y, z]) => x * a + y * b + z * c);
const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** CIE L*a*b* of 0xrrggbb or '#rrggbb'. */
function seenAs(color, sight) {
  const hex = typeof color === 'string' ? parseInt(color.slice(1), 16) : color;
  const rgb = [16, 8, 0].map((shift) => linear(((hex >> shift) & 255) / 255));
  const seen = times(SIGHTS[sight], rgb).map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = times(TO_XYZ, seen).map((t) => (t > 216 / 24389 ? Math.cbrt(t) : ((24389 / 27) * t + 16) / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** ΔE76. */
export function distance(one, other, sight) {
  const [a, b] = [seenAs(one, sight), seenAs(other, sight)];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
