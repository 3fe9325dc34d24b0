import { render } from 'lit-html';
import { Refusal } from '../../core/refusal';
import { text } from '../../core/text';
import type { OpenOptions, OptionParser } from '../../hub/links/option-parser';
import { PluginMissing } from '../../hub/plugins';
import { ReplayScene } from '../../hub/scenes/replay-scene';
import type { Request } from '../../hub/scenes/scene';
import type { Ui, UiExtension } from '../../ui/ui';
import { Connection, readCode } from './client/connection';
import { REFUSALS } from './client/refusals';
import type { Destination } from './client/room-client';
import { describeMatch, parseRoomSetup } from './match/match-plan';
import { loadRoomGame, Membership, type RoomStatus } from './membership';
import { replaySheet } from './screens/screen';

const NOT_MADE = text('The room was not made.', 'Le salon n’a pas été créé.');
const NOT_JOINED = text('The room was not joined.', 'Le salon n’a pas été rejoint.');
const NO_GAME = text('The link names no game to play.', 'Le lien n’indique aucun jeu.');

/** Takes the page into rooms, one at a time, for links, buttons and `hub.room`. */
export class Rooms implements UiExtension {
  private readonly ui: Ui;
  private readonly sheetRoot = Object.assign(document.createElement('section'), { className: 'sheet room-sheet' });
  private latest: Membership | null = null;
  /** Of two rooms that are being entered at once, as after a double click, the later counts. */
  private entries = 0;

  constructor(ui: Ui) {
    this.ui = ui;
  }

  private get membership(): Membership | null {
    return this.latest?.hasEnded ? null : this.latest;
  }

  async route(request: Request, parser: OptionParser): Promise<Request> {
    const { room, ...view } = request.options ?? {};
    const isNew = room === 'new';
    try {
      const code = readCode(room);
      if (!isNew && !code) throw new Refusal(REFUSALS.unknown);
      if (code !== this.membership?.client.code)
        await this.enter(code ? { code } : await this.describe(request, parser));
      return this.membership!.request(view);
    } catch (error) {
      if (!(error instanceof PluginMissing)) this.ui.hub.messages.addRefusal(isNew ? NOT_MADE : NOT_JOINED, error);
      throw new PluginMissing((error as Error).message);
    }
  }

  /** The way back from the match's replay. */
  sheet(): HTMLElement | null {
    const { ui, membership } = this;
    if (!membership || !(ui.hub.scene instanceof ReplayScene)) return null;
    render(replaySheet(ui, membership), this.sheetRoot);
    return this.sheetRoot;
  }

  /** `hub.room.create`. */
  async create(game: string, options: OpenOptions): Promise<string> {
    await this.open(game, { ...options, room: 'new' });
    return this.current().link;
  }

  /** `hub.room.join`, which also takes a class's link. */
  join(link: string): Promise<void> {
    const query = new URL(link, location.href).searchParams;
    return this.open(null, query.has('class') ? { class: query.get('class') } : { room: query.get('room') || link });
  }

  /** `hub.room.start`. */
  start(): Promise<void> {
    return this.current().start();
  }

  /** `hub.room.leave`. */
  async leave(): Promise<void> {
    await this.membership?.leave();
  }

  /** `hub.room.status`. */
  status(): RoomStatus | undefined {
    return this.membership?.status;
  }

  private current(): Membership {
    if (!this.membership) throw new Error('This page is in no room.');
    return this.membership;
  }

  private async open(game: string | null, options: OpenOptions): Promise<void> {
    const { scenes, changed } = this.ui.hub;
    await scenes.open({ game, options });
    changed.flush();
  }

  private async describe(
    { game: id, options = {}, ownLevel = null }: Request,
    parser: OptionParser,
  ): Promise<Destination> {
    if (id === null) throw new Refusal(NO_GAME);
    const game = await this.ui.hub.games.load(id);
    return { setup: describeMatch(id, game, parseRoomSetup(game, options, parser), ownLevel) };
  }

  private async enter(destination: Destination): Promise<void> {
    const { ui } = this;
    const entry = ++this.entries;
    const connection = await Connection.open(ui.settings.name, destination);
    const { client } = connection;
    try {
      await loadRoomGame(ui.hub, client);
      if (entry !== this.entries) throw new PluginMissing('Another room was opened meanwhile.');
      const membership = new Membership(ui, connection);
      this.membership?.stepOut();
      this.latest = membership;
    } catch (error) {
      // A later entry into the same room is the same member, who must stay.
      if (entry === this.entries || 'setup' in destination) client.send({ type: 'leave' });
      connection.close();
      throw error;
    }
  }
}
