import { text, type Text } from '../../../core/text';
import { rotate, scale, translate, type Step } from './steps';

export interface TreeNode {
  /** Unique among all exhibits, since one `pose` holds the edits of them all. */
  id: string;
  label: Text;
  parent?: string;
  steps: readonly Step[];
  /** Degrees a second that `orbit` adds to its first rotation. */
  rate?: number;
  /** The node that `swap` and `angle` act on. */
  isShowcase?: boolean;
}

/** The showcase's rotation while `angle` is at its initial value. */
export const SHOWCASE_DEGREES = 45;

/** Each node comes after its parent. */
export const ARM: readonly TreeNode[] = [
  { id: 'base', label: text('Base', 'Socle'), steps: [translate(0, 0, 0), rotate('y', 0)], rate: 25 },
  {
    id: 'shoulder',
    label: text('Shoulder', 'Épaule'),
    parent: 'base',
    steps: [translate(0, 0.7, 0), rotate('z', -15)],
  },
  {
    id: 'elbow',
    label: text('Elbow', 'Coude'),
    parent: 'shoulder',
    steps: [translate(0, 1.5, 0), rotate('z', SHOWCASE_DEGREES)],
    isShowcase: true,
  },
  { id: 'wrist', label: text('Wrist', 'Poignet'), parent: 'elbow', steps: [translate(0, 1.2, 0), rotate('z', 55)] },
  {
    id: 'finger',
    label: text('Finger', 'Doigt'),
    parent: 'wrist',
    steps: [translate(0.17, 0.42, 0), rotate('z', -20)],
  },
  { id: 'thumb', label: text('Thumb', 'Pouce'), parent: 'wrist', steps: [translate(-0.17, 0.42, 0), rotate('z', 20)] },
];

export const SOLAR_SYSTEM: readonly TreeNode[] = [
  { id: 'sun', label: text('Sun', 'Soleil'), steps: [translate(0, 0, 0), rotate('y', 0)] },
  {
    id: 'earth',
    label: text('Earth', 'Terre'),
    parent: 'sun',
    steps: [rotate('y', SHOWCASE_DEGREES), translate(2.7, 0, 0)],
    rate: 20,
    isShowcase: true,
  },
  {
    id: 'moon',
    label: text('Moon', 'Lune'),
    parent: 'earth',
    steps: [rotate('y', -50), translate(0.9, 0, 0), scale(0.35, 0.35, 0.35)],
    rate: 90,
  },
  {
    id: 'mars',
    label: text('Mars', 'Mars'),
    parent: 'sun',
    steps: [rotate('y', -110), translate(4.1, 0, 0), scale(0.7, 0.7, 0.7)],
    rate: 11,
  },
];

export const NODE_IDS = [...ARM, ...SOLAR_SYSTEM].map(({ id }) => id);
