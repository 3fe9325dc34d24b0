import { text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import { openFragment } from '../../../hub/links/open';
import { isOn, OptionParser, type OpenOptions } from '../../../hub/links/option-parser';
import type { Request } from '../../../hub/scenes/scene';
import { parseControls } from '../../../ui/embed';
import { controlNames, loadLabels } from '../../../ui/view-controls';
import { encodeShader } from '../shaders/code';
import type { Lesson, Stop } from './format';
import { Library } from './library';

export const NOT_OPENED = text('The lesson was not opened.', 'La leçon n’a pas été ouverte.');

export interface Place {
  lesson: Lesson;
  stop: Stop;
  number: number;
  controls: readonly string[];
}

/** Opens a lesson's stops, and knows the one that the current view names. */
export class Player {
  private readonly hub: Hub;
  private readonly library: Library;
  private readonly controls = new WeakMap<Stop, readonly string[]>();
  /** The shader with which each stop was left, so that turning back finds the student's work. */
  private readonly answers = new WeakMap<Stop, string>();
  /** The stop on its way in, so that quick presses each count. */
  private wanted: number | null = null;
  private followed: { view: unknown; key: string; done: Promise<void> } | null = null;

  constructor(hub: Hub) {
    this.hub = hub;
    this.library = new Library(hub);
  }

  get place(): Place | null {
    const { tour = 0, lesson: code } = this.hub.scene?.view ?? ({} as OpenOptions);
    const lesson = this.library.get(String(code));
    const stop = lesson?.stops[Number(tour) - 1];
    return lesson && stop ? { lesson, stop, number: Number(tour), controls: this.controlsOf(stop) } : null;
  }

  /** `?tour=N` opens that stop's view, with whatever else the link names laid over it. */
  async route(asked: Request, parser: OptionParser): Promise<Request> {
    const { hub } = this;
    const given = asked.options ?? {};
    // The lab's own address holds the whole view already.
    if (isOn(given.lab)) return this.inLab(asked, parser);
    const lesson = await this.library.load(String(given.lesson ?? '')).catch((error: unknown) => {
      hub.messages.addRefusal(NOT_OPENED, error);
    });
    const tour = lesson ? parser.wholeNumber('tour', given.tour, 0, lesson.stops.length, 0) : 0;
    const stop = lesson?.stops[tour - 1];
    if (!stop) return { game: null };
    const options = { ...stop.view.options, ...(await this.shaderOf(stop)), ...given, tour };
    await loadLabels(hub, this.controlsOf(stop));
    // This opens its own scene, and so overtakes the request.
    if (stop.view.fragment) await openFragment(hub, stop.view.fragment, options);
    // Somebody else's arcade may not have the stop's game.
    const game = parser.word('game', stop.view.game, hub.games.ids, null);
    if (stop.view.game) return { game, options: game ? options : {}, transition: 'cut' };
    return this.inLab({ game, options, transition: 'cut' }, parser);
  }

  /** Reads the lesson that the view names, as after a reload or Back. A stop that is not to be had is closed. */
  follow(): Promise<void> {
    const view = this.hub.scene?.view;
    if (!view?.tour) return Promise.resolve();
    const key = `${view.tour} ${view.lesson}`;
    if (this.followed?.view === view && this.followed.key === key) return this.followed.done;
    const { messages, changed } = this.hub;
    const done = this.library.load(String(view.lesson)).then(
      async ({ stops }) => {
        const parser = new OptionParser();
        view.tour = parser.wholeNumber('tour', view.tour, 0, stops.length, 0);
        messages.addAll(parser.complaints);
        await loadLabels(this.hub, this.place?.controls ?? []);
        changed.notify();
      },
      (error: unknown) => {
        Object.assign(view, { tour: 0, lesson: '' });
        messages.addRefusal(NOT_OPENED, error);
      },
    );
    this.followed = { view, key, done };
    return done;
  }

  /** Past the last stop comes the menu. */
  async show(number: number): Promise<void> {
    const { lesson, stop } = this.place!;
    const { view } = this.hub.scene!;
    if (stop.solution && view.shader) this.answers.set(stop, String(view.shader));
    const next = lesson.stops[number - 1];
    const shader = next && this.answers.get(next);
    this.wanted = number;
    await this.hub.scenes.enter({
      game: null,
      options: next ? { tour: number, lesson: view.lesson, ...(shader && { shader }) } : {},
    });
    if (this.wanted === number) this.wanted = null;
  }

  /** Stays at the first and the last stop. */
  turn(by: number): void {
    const { lesson, number } = this.place!;
    const next = (this.wanted ?? number) + by;
    if (lesson.stops[next - 1]) void this.show(next);
  }

  private controlsOf(stop: Stop): readonly string[] {
    if (!this.controls.has(stop))
      this.controls.set(stop, parseControls(stop.controls, controlNames(this.hub), new OptionParser()));
    return this.controls.get(stop)!;
  }

  private async shaderOf({ starter, view }: Stop): Promise<OpenOptions> {
    return starter ? { lens: 'custom', code: true, ...view.options, shader: await encodeShader(starter) } : {};
  }

  private inLab(request: Request, parser: OptionParser): Request | Promise<Request> {
    const { plugins } = this.hub;
    const lab = plugins.openerOf(null, { lab: true });
    if (lab) return plugins.route(lab, request, parser);
    parser.complaints.push(text('This arcade has no lab.', 'Cette arcade n’a pas de labo.'));
    return { game: null };
  }
}
