import { type Box3, MathUtils, Matrix4, Vector3, type AnimationClip } from 'three';
import { text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Part } from '../../../stage/part';
import { quoting } from './causes';
import { Figure } from './figure';
import type { Model } from './model';
import type { ModelView } from './parameters';
import { StandIn } from './stand-in';

const PLAYERS = ['fighter', 'hero', 'player', 'snake head', 'amber marbles'];

export type ModelSource = (name: ModelView['model']) => Model | null;

/** Shows the view's model in one scene: on the bench, or in place of one of the scene's parts. */
export class ModelTool implements Tool {
  readonly view: ModelView;
  /** The room above the bench, in the scene that has one. */
  bench: Box3 | null = null;
  /** How far the clip has got, from 0 to 1. */
  clipAt = 0;
  onPosed = (): void => {};
  private readonly hub: Hub;
  private readonly scene: StageScene;
  private readonly source: ModelSource;
  private figure: Figure | null = null;
  private standIn: StandIn | null = null;
  private standInName = '';
  /** The clip plays on from the view's place in it, from the time at which the view last changed that. */
  private started = { key: '', time: 0 };
  private placedKey = '';
  private fit = new Matrix4();

  constructor(hub: Hub, scene: StageScene, source: ModelSource) {
    this.hub = hub;
    this.scene = scene;
    this.source = source;
    this.view = scene.view as ModelView;
  }

  /** The one that shows. */
  get model(): Model | null {
    return this.figure?.model ?? null;
  }

  get clip(): AnimationClip | undefined {
    return this.model?.clips[this.view.clip - 1] ?? this.model?.clips[0];
  }

  /** The parts that a model can stand in for. */
  get pieces(): Part[] {
    const own = new Set(this.figure?.parts);
    return this.scene.stage.parts.filter((part) => !own.has(part) && !part.surface.scenery && !part.surface.unlit);
  }

  /** What a model that is opened here replaces: the piece that is chosen already, or else the player's. */
  get usualPiece(): string {
    const names = this.bench ? [] : this.pieces.map(({ name }) => name);
    return [this.view.standIn, ...PLAYERS].find((name) => names.includes(name)) ?? names.at(-1) ?? '';
  }

  aim(): void {
    const { view, scene } = this;
    if (!this.bench && view.standIn !== this.standInName) this.findPiece();
    const model = this.wantedModel();
    if (model !== this.model) {
      this.figure?.remove();
      this.figure = model && new Figure(scene.stage, model);
      this.placedKey = '';
      this.started.key = '';
      this.hub.changed.notify();
    }
    if (!model) return;
    this.animate(model);
    const key = `${model.version} ${view.modelTurn} ${view.zUp}`;
    if (key !== this.placedKey) {
      this.placedKey = key;
      this.fit = this.fitting(model);
      this.hub.picture.isStale = true;
      this.onPosed();
    } else if (this.bench) return;
    this.place();
  }

  dispose(): void {}

  /** A shader, and a stand-in, need something to show. */
  private wantedModel(): Model | null {
    const { view, bench, standIn } = this;
    if (!bench && !standIn) return null;
    const isNeeded = standIn !== null || view.lens === 'custom' || view.wipe === 'custom';
    return this.source(view.model) ?? (isNeeded ? this.source('teapot') : null);
  }

  private findPiece(): void {
    const name = (this.standInName = this.view.standIn);
    const part = this.pieces.find((each) => each.name === name);
    this.standIn?.end();
    this.standIn = part ? new StandIn(part, () => this.place()) : null;
    this.placedKey = '';
    this.hub.picture.isStale = true;
    if (part || name === '') return;
    const names = [...new Set(this.pieces.map((each) => each.name))].join(', ');
    this.hub.messages.add(
      quoting(name, (quoted) =>
        text(`This scene has no piece "${quoted}".`, `Cette scène n’a pas de pièce « ${quoted} ».`),
      ),
      [text(`It has: ${names}.`, `Elle a : ${names}.`)],
    );
  }

  private animate(model: Model): void {
    const { view, clip } = this;
    const { time } = this.scene.stage;
    const key = `${view.clip} ${view.clipAt} ${view.animate}`;
    if (key !== this.started.key) this.started = { key, time };
    const played = view.animate && clip?.duration ? (time - this.started.time) / clip.duration : 0;
    this.clipAt = played > 0 ? (view.clipAt + played) % 1 : view.clipAt;
    model.pose(clip, clip ? this.clipAt : 0);
  }

  /** It stands on the bench, as large as there is room for, or takes the middle and the length of a game's piece. */
  private fitting(model: Model): Matrix4 {
    const { bench, view } = this;
    const room = bench ?? this.standIn!.box;
    const upright = new Matrix4().makeRotationX(view.zUp ? -Math.PI / 2 : 0);
    const box = model.box.clone().applyMatrix4(upright);
    const [size, space] = [box.getSize(new Vector3()), room.getSize(new Vector3())];
    const ratio = bench ? Math.min(...space.clone().divide(size)) : Math.max(...space) / Math.max(...size);
    const scale = Number.isFinite(ratio) ? ratio : 1;
    const centre = room.getCenter(new Vector3());
    if (bench) centre.y = bench.min.y + (scale * size.y) / 2;
    return new Matrix4()
      .makeRotationY(MathUtils.degToRad(view.modelTurn))
      .scale(new Vector3().setScalar(scale))
      .setPosition(centre)
      .multiply(new Matrix4().setPosition(box.getCenter(new Vector3()).negate()))
      .multiply(upright);
  }

  private place(): void {
    const { figure, standIn, fit } = this;
    if (!figure) return;
    figure.clear();
    if (standIn) standIn.place(figure, fit);
    else figure.place(fit);
  }
}
