import { nothing, render } from 'lit-html';
import { Refusal } from '../../core/refusal';
import { text } from '../../core/text';
import { publicLink } from '../../hub/links/site';
import { PluginMissing } from '../../hub/plugins';
import type { Link, Request } from '../../hub/scenes/scene';
import type { Ui, UiExtension } from '../../ui/ui';
import { Connection, readCode } from '../online/client/connection';
import { REFUSALS } from '../online/client/refusals';
import type { Destination } from '../online/client/room-client';
import { attendance } from './attendance';
import { lecturerBar, studentBar, type LecturerScreen } from './bars';
import './classroom.css';
import { FollowedScene } from './followed-scene';
import { Follower } from './follower';
import { rememberCode, rememberedCode, type ClassStatus } from './membership';
import { Presenter } from './presenter';

const UPDATE_MILLISECONDS = 100;
const NOT_STARTED = text('The class was not started.', 'La classe n’a pas été ouverte.');
const NOT_JOINED = text('The class was not joined.', 'La classe n’a pas été rejointe.');
const LOST = text('You are no longer in the class.', 'Vous n’êtes plus dans la classe.');
const ENDED = text('The lecturer has ended the class.', 'L’enseignant a mis fin à la classe.');

const isClassAddress = (): boolean => new URLSearchParams(location.search).has('class');

/** This page's part in a class, as its lecturer or as a student. */
export class Classroom implements UiExtension {
  private readonly ui: Ui;
  private readonly root = document.createElement('div');
  private part: { connection: Connection; role: Presenter | Follower } | null = null;
  /** One connection opens at a time, so that a double click starts one class. */
  private opening: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setInterval>;
  private screen: LecturerScreen = 'bar';
  /** The class that this student was in has ended. */
  private hasEnded = false;

  constructor(ui: Ui) {
    this.ui = ui;
    document.getElementById('app')!.prepend(this.root);
    ui.hub.changed.listen(() => this.paint());
    addEventListener('keydown', (event) => this.closeOnEscape(event), true);
    addEventListener('popstate', () => isClassAddress() || this.follower?.breakAway());
    // Lights, materials and code that is being typed are not in the view.
    addEventListener(
      'input',
      ({ target }) => (target as Element).closest('.lil-gui, .sheet') && this.follower?.breakAway(),
      true,
    );
    const code = readCode(rememberedCode());
    if (!code || isClassAddress()) return;
    this.connect({ code }).catch((error: unknown) => {
      rememberCode(null);
      ui.hub.messages.addRefusal(LOST, error);
    });
  }

  private get follower(): Follower | null {
    return this.part?.role instanceof Follower ? this.part.role : null;
  }

  private get classLink(): string {
    return publicLink(`?class=${this.part!.connection.client.code}`);
  }

  /**
   * While a student follows, the address is the class's link and no more. On their own it is their scene's, so what
   * they make outlasts a reload and, after rejoining, is one step Back.
   */
  address(): Link | null {
    if (!this.follower?.isFollowing) return null;
    return { parameters: { class: this.part!.connection.client.code }, fragment: '' };
  }

  /** Following opens its own scenes, and so overtakes the request. */
  async route({ options }: Request): Promise<Request> {
    try {
      const code = readCode(options?.class);
      if (!code) throw new Refusal(REFUSALS.unknown);
      await this.connect({ code });
      await this.follower?.rejoin();
    } catch (error) {
      if (!this.part) rememberCode(null);
      this.ui.hub.messages.addRefusal(NOT_JOINED, error);
      throw new PluginMissing((error as Error).message);
    }
    return { game: null };
  }

  /** `hub.room.present`: starts a class, unless this page presents one already, and resolves to its link. */
  async present(): Promise<string> {
    await this.connect({ setup: null });
    return this.classLink;
  }

  invite(): Promise<void> {
    return this.present().then(
      () => this.show('link'),
      (error: unknown) => this.ui.hub.messages.addRefusal(NOT_STARTED, error),
    );
  }

  /** `hub.room.classroom`. */
  status(): ClassStatus | null {
    const { part, follower } = this;
    if (!part) return null;
    const { room } = part.connection.client;
    return {
      role: follower ? 'student' : 'lecturer',
      ...attendance(room),
      isFollowing: follower?.isFollowing ?? false,
      tick: room.lecture!.moment.tick,
    };
  }

  /** `hub.room.leaveClass`: a lecturer ends the class, and a student leaves it. */
  leave(): void {
    const { part, follower } = this;
    this.forget();
    if (!part) return;
    const { connection } = part;
    const { client } = connection;
    if (follower) {
      client.send({ type: 'leave' });
      return connection.close();
    }
    // The class must hear of it, even across a cut.
    client.onChange = (entries) =>
      client.room.lecture!.hasEnded ? connection.close() : void (entries ?? client.send({ type: 'dismiss' }));
    client.send({ type: 'dismiss' });
  }

  private forget(): void {
    const { part, follower } = this;
    follower?.breakAway();
    if (part) part.connection.onRefused = part.connection.client.onChange = () => {};
    if (part) rememberCode(null);
    clearInterval(this.timer);
    [this.part, this.screen, this.hasEnded] = [null, 'bar', false];
    this.ui.hub.changed.notify();
  }

  private connect(destination: Destination): Promise<void> {
    const opened = this.opening.then(async () => {
      const { part, follower } = this;
      if (part && ('code' in destination ? destination.code === part.connection.client.code : !follower)) return;
      this.begin(await Connection.open('', destination));
    });
    this.opening = opened.catch(() => {});
    return opened;
  }

  private begin(connection: Connection): void {
    const { hub } = this.ui;
    const { client } = connection;
    const { lecture, founder } = client.room;
    if (!lecture || lecture.hasEnded) {
      client.send({ type: 'leave' });
      connection.close();
      throw new Refusal(lecture ? ENDED : REFUSALS.unknown);
    }
    this.leave();
    const isLecturer = client.key === founder;
    this.part = { connection, role: isLecturer ? new Presenter(hub, client) : new Follower(hub, client) };
    rememberCode(client.code);
    // Only the class's link, or the student, says to follow.
    this.follower?.breakAway();
    if (!isLecturer) client.onChange = () => this.update();
    connection.onRefused = (why) => {
      this.forget();
      hub.messages.add(LOST, [why]);
    };
    this.timer = setInterval(() => this.update(), UPDATE_MILLISECONDS);
  }

  private update(): void {
    const { connection, role } = this.part!;
    if (role instanceof Presenter) role.update();
    else if (!connection.client.room.lecture!.hasEnded) void role.update(this.ui.dialog !== null);
    else {
      this.leave();
      this.hasEnded = true;
    }
    this.paint();
  }

  private show(screen: LecturerScreen): void {
    this.screen = screen;
    this.paint();
    if (screen === 'link') this.root.querySelector('input')?.focus();
  }

  /** The key goes no further, where it would pause or leave the game. */
  private closeOnEscape(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || this.screen === 'bar') return;
    event.stopPropagation();
    this.show('bar');
  }

  private template(): unknown {
    const { ui, part, follower } = this;
    const leave = (): void => this.leave();
    if (!part) return this.hasEnded ? studentBar(ui, ENDED, leave) : nothing;
    const { client } = part.connection;
    if (follower) return studentBar(ui, { client, follower }, leave);
    const show = (screen: LecturerScreen): void => this.show(screen);
    return lecturerBar(ui, client, { screen: this.screen, link: this.classLink, show, end: leave });
  }

  private paint(): void {
    this.root.classList.toggle('followed-run', this.ui.hub.scene instanceof FollowedScene);
    const { classList } = document.body;
    const hasBar = this.part !== null || this.hasEnded;
    // The picture is framed again in what the bar leaves.
    if (classList.contains('in-class') !== hasBar) this.ui.hub.changed.notify();
    classList.toggle('in-class', hasBar);
    render(this.template(), this.root);
  }
}
