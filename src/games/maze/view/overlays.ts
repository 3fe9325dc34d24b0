import { PlaneGeometry } from 'three';
import { text, type Overlay, type Part, type Stage } from '../../../sdk';
import type { Box, Navigation, Point, SearchStep } from '../../../navigation';
import { navigationOf, type State } from '../state';
import { OVER_WALLS } from './context';

const HUES = [0xff6b6b, 0xffb84d, 0xf3ee5c, 0x6be675, 0x4de1ff, 0x8a8cff, 0xf07bff];
const ON_FLOOR = 0.03;

const hue = (index: number): number => HUES[index % HUES.length]!;
const middle = ({ x0, y0, x1, y1 }: Box): Point => ({ x: (x0 + x1) / 2, y: (y0 + y1) / 2 });

/** Shows the navigation at work over the maze, all in one part of flat rectangles. */
export class Overlays {
  private readonly splits = { label: text('Partition splits', 'Coupes de partition'), value: 0, max: 1 };
  private readonly rooms = { label: text('Rooms', 'Salles'), value: false };
  private readonly walls = { label: text('Walls', 'Murs'), value: false };
  private readonly portals = { label: text('Portals', 'Passages'), value: false };
  private readonly network = { label: text('Network', 'Réseau'), value: false };
  private readonly routes = { label: text('Routes', 'Trajets'), value: false };
  private readonly steps = { label: text('Search steps', 'Pas de recherche'), value: 0, max: 1 };
  private readonly grown = { label: text('Allow for the ball', 'Compter la bille'), value: true };
  readonly controls: Overlay[] = [
    this.splits,
    this.rooms,
    this.walls,
    this.portals,
    this.network,
    this.routes,
    this.steps,
    this.grown,
  ];

  private readonly marks: Part;
  /** What the marks that stand still were drawn for, and how many they are. */
  private drawn = '';
  private navigation: Navigation | null = null;
  private stillMarks = 0;
  private search: { steps: SearchStep[]; corners: Point[] } = { steps: [], corners: [] };
  private wasSearching = false;

  constructor(stage: Stage) {
    this.marks = stage.add('overlays', new PlaneGeometry().rotateX(-Math.PI / 2), { unlit: true, blend: 'alpha' });
    this.marks.mesh.renderOrder = 500;
  }

  draw(state: State): void {
    const { grown, exact } = navigationOf(state.level);
    const navigation = this.grown.value ? grown : exact;
    const isNew = navigation !== this.navigation;
    // The search is of the moment at which its slider leaves zero, and stays while the game goes on.
    if (isNew || (this.steps.value > 0 && !this.wasSearching)) this.recordSearch(state, navigation);
    this.wasSearching = this.steps.value > 0;
    this.navigation = navigation;
    this.splits.max = Math.max(1, navigation.splits.length);
    const values = this.controls.map(({ value }) => value).join();
    if (values !== this.drawn || isNew) this.drawStill(state, navigation);
    this.drawn = values;
    this.marks.clear(this.stillMarks);
    if (!this.routes.value) return;
    state.enemies.forEach((enemy, index) => this.path(enemy, enemy.route, enemy.corner, hue(index)));
  }

  /** From the furthest enemy to the player, which is the search with most to show. */
  private recordSearch({ player, enemies, bonuses }: State, navigation: Navigation): void {
    const away = ({ x, y }: Point): number => Math.hypot(x - player.x, y - player.y);
    const furthest = (enemies.length > 0 ? enemies : bonuses).reduce<Point>(
      (a, b) => (away(b) > away(a) ? b : a),
      player,
    );
    const [from, to] = [furthest, player].map(({ x, y }) => navigation.nearestOpen(x, y, 1));
    const steps: SearchStep[] = [];
    let count = 0;
    // With the slider at zero only its length is needed.
    const note = (step: SearchStep): void => {
      count++;
      if (this.steps.value > 0) steps.push(structuredClone(step));
    };
    const route = from && to && navigation.route(from.x, from.y, to.x, to.y, note);
    this.search = { steps, corners: route?.corners ?? [] };
    this.steps.max = count + 1;
  }

  private drawStill({ level }: State, navigation: Navigation): void {
    const { rooms, splits } = navigation;
    // They are worked out when first asked for.
    const portals = this.portals.value || this.network.value ? navigation.portals : [];
    this.marks.clear();
    if (this.rooms.value) rooms.forEach((room, index) => this.box(room, -0.03, ON_FLOOR, hue(index), 0.3));
    if (this.walls.value) for (const wall of level.walls) this.box(wall, 0.09, OVER_WALLS, 0xff4060, 0.9);
    splits.slice(0, this.splits.value).forEach((split, index) => {
      const color = index === this.splits.value - 1 ? 0xffffff : hue(split.depth);
      this.box(split, 0.025 + 0.08 / (1 + split.depth), OVER_WALLS, color, 1);
    });
    if (this.portals.value) for (const portal of portals) this.box(portal, 0.035, ON_FLOOR, 0x6bff9a, 1);
    if (this.network.value) {
      for (const portal of portals)
        for (const room of portal.rooms) this.line(middle(portal), middle(rooms[room]!), 0.035, 0xffe9a8, 0.8);
      for (const room of rooms) this.dot(middle(room), 0.16, 0xffffff);
    }
    this.drawSearch(navigation);
    this.stillMarks = this.marks.count;
  }

  /** Each step is a stretch of a portal, and the corner from which all of that stretch is seen. */
  private drawSearch({ rooms }: Navigation): void {
    const { steps, corners } = this.search;
    steps.slice(0, this.steps.value).forEach(({ root, interval, room }, index) => {
      const isLatest = index === this.steps.value - 1;
      if (isLatest && rooms[room]) this.box(rooms[room], 0, ON_FLOOR, 0xffffff, 0.3);
      const [color, alpha] = isLatest ? [0xffffff, 1] : [0xffb84d, 0.35];
      this.line(root, { x: interval.x0, y: interval.y0 }, isLatest ? 0.07 : 0.03, color, alpha);
      this.line(root, { x: interval.x1, y: interval.y1 }, isLatest ? 0.07 : 0.03, color, alpha);
      this.box(interval, isLatest ? 0.08 : 0.04, ON_FLOOR, color, 1);
      this.dot(root, 0.2, color);
    });
    if (this.steps.value === 0 || corners.length === 0) return;
    for (const end of [corners[0]!, corners.at(-1)!]) this.dot(end, 0.4, 0x6bff9a);
    if (this.steps.value > steps.length) this.path(corners[0]!, corners, 1, 0x6bff9a);
  }

  private path(from: Point, corners: readonly Point[], first: number, color: number): void {
    for (let index = first; index < corners.length; index++) {
      this.line(index === first ? from : corners[index - 1]!, corners[index]!, 0.09, color, 1);
      this.dot(corners[index]!, 0.2, color);
    }
  }

  private box({ x0, y0, x1, y1 }: Box, margin: number, height: number, color: number, alpha: number): void {
    const [width, depth] = [Math.max(x1 - x0 + 2 * margin, 0.02), Math.max(y1 - y0 + 2 * margin, 0.02)];
    this.marks
      .place((x0 + x1) / 2, height, (y0 + y1) / 2)
      .scale(width, 1, depth)
      .tint(color)
      .alpha(alpha);
  }

  private line(from: Point, to: Point, width: number, color: number, alpha: number): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.marks.place(from.x + dx / 2, ON_FLOOR, from.y + dy / 2).turn(Math.atan2(dx, dy));
    this.marks.scale(width, 1, Math.hypot(dx, dy)).tint(color).alpha(alpha);
  }

  private dot({ x, y }: Point, size: number, color: number): void {
    this.marks
      .place(x, ON_FLOOR, y)
      .turn(Math.PI / 4)
      .scale(size)
      .tint(color);
  }
}
