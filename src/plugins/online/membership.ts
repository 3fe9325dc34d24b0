import { Refusal } from '../../core/refusal';
import { text } from '../../core/text';
import type { Hub } from '../../hub/hub';
import type { OpenOptions } from '../../hub/links/option-parser';
import { publicLink } from '../../hub/links/site';
import type { RunPlan } from '../../hub/scenes/game-scene';
import { ReplayScene } from '../../hub/scenes/replay-scene';
import type { Request } from '../../hub/scenes/scene';
import { connectedMembers, nextPlayers, seatOf } from '../../rooms/room';
import type { Ui } from '../../ui/ui';
import type { Connection } from './client/connection';
import { REFUSALS } from './client/refusals';
import type { RoomClient } from './client/room-client';
import { MatchKeeper } from './match/match-keeper';
import { OTHER_RULES, planMatch } from './match/match-plan';
import type { MatchPlayer } from './match/match-player';
import { LobbyScene } from './scenes/lobby-scene';
import { MatchScene } from './scenes/match-scene';
import { RoomScene } from './scenes/room-scene';
import { roomScreen, screenState, type RoomControls } from './screens/screen';

/** Commands are taken and sent this often, however slow the frames are. */
const UPDATE_MILLISECONDS = 16;
const LOST = text('You are no longer in the room.', 'Vous n’êtes plus dans le salon.');
const LEFT = text('You have left the room.', 'Vous avez quitté le salon.');
const SEAT_KEPT = text('Your seat is kept for a minute.', 'Votre place est gardée une minute.');
const GO_BACK = text('Back to the room', 'Revenir au salon');
const MENDED = text(
  'The screens disagreed about the game. It has been played again from the record, and goes on.',
  'Les écrans n’étaient pas d’accord sur la partie. Elle a été rejouée d’après l’enregistrement, et continue.',
);

export interface RoomStatus {
  /** From 0. Null for one who watches. */
  seat: number | null;
  /** How many are connected, watchers included. */
  people: number;
  confirmedTick: number;
  desyncs: number;
}

/** Resolves once the room's game has arrived, however often the host changes it meanwhile. */
export async function loadRoomGame({ games }: Hub, client: RoomClient): Promise<void> {
  if (!client.room.setup) throw new Refusal(REFUSALS.unknown);
  while (!games.loaded.has(client.room.setup.game)) {
    if (!games.ids.includes(client.room.setup.game)) throw new Refusal(OTHER_RULES);
    await games.load(client.room.setup.game);
  }
}

/** This page's stay in one room. It keeps the scene in step with the room, and ends when another scene is opened. */
export class Membership implements RoomControls {
  readonly client: RoomClient;
  hasEnded = false;
  private readonly ui: Ui;
  private readonly connection: Connection;
  private readonly keeper: MatchKeeper;
  private readonly timer: ReturnType<typeof setInterval>;
  private lobby!: { description: string; plan: RunPlan };
  /** What the latest scene was made for. */
  private shown: { plan: RunPlan; skips?: number } | null = null;
  private isLoadingGame = false;
  private isMended = false;
  private lastScreenState = '';
  private onStarted: (() => void)[] = [];

  /** The room's game must have arrived. Refuses a room under other rules. */
  constructor(ui: Ui, connection: Connection) {
    this.ui = ui;
    this.connection = connection;
    this.client = connection.client;
    this.keeper = new MatchKeeper(this.client);
    this.follow(true);
    this.client.onChange = (entries) => void this.onChange(entries === null).catch((error) => this.lose(error));
    connection.onRefused = (why) => this.lose(new Refusal(why));
    this.timer = setInterval(() => this.update(), UPDATE_MILLISECONDS);
  }

  get link(): string {
    return publicLink(`?room=${this.client.code}`);
  }

  get status(): RoomStatus {
    const { room, key } = this.client;
    return {
      seat: seatOf(room, key),
      people: connectedMembers(room).length,
      confirmedTick: this.playerOnScreen?.confirmed.tick ?? 0,
      desyncs: room.match?.desyncs ?? 0,
    };
  }

  private get scene(): RoomScene | null {
    const { scene } = this.ui.hub;
    return scene instanceof RoomScene && scene.client === this.client ? scene : null;
  }

  /** Null until the match's scene is built, so that the room's status never runs ahead of `hub.state()`. */
  private get playerOnScreen(): MatchPlayer | null {
    const { scene } = this;
    const { player } = this.keeper;
    if (this.ui.hub.scene instanceof ReplayScene) return player;
    return scene instanceof MatchScene && scene.player.match.number === player?.match.number ? scene.player : null;
  }

  private get isOutdated(): boolean {
    const { player } = this.keeper;
    return this.shown?.plan !== (player ?? this.lobby).plan || this.shown.skips !== player?.skips;
  }

  private get isPlaying(): boolean {
    const { room, key } = this.client;
    return room.match?.end === null && seatOf(room, key) !== null;
  }

  /** For the scene that shows the room as it is now. */
  request(view: OpenOptions): Request {
    const { ui, client } = this;
    const { player } = this.keeper;
    const { plan } = player ?? this.lobby;
    const template = (scene: RoomScene): unknown => roomScreen(ui, scene, this);
    const create = (): RoomScene =>
      player ? new MatchScene(ui.hub, client, template, player) : new LobbyScene(ui.hub, client, template, plan);
    this.shown = { plan, skips: player?.skips };
    return { game: plan.id, options: view, create, transition: ui.hub.scene?.gameId === plan.id ? 'keep' : 'cut' };
  }

  /** Shows the room, seen as the scene before was if that is of the same game. */
  readonly show = async (): Promise<void> => {
    const { scene, scenes, viewSchema, messages } = this.ui.hub;
    const view = scene ? viewSchema.lasting(scene.view) : {};
    const isSameGame = scene?.gameId === (this.keeper.player ?? this.lobby).plan.id;
    await scenes.enter(this.request(isSameGame ? view : { lens: view.lens }));
    if (this.isMended) messages.add(MENDED);
    this.isMended = false;
    if (this.scene instanceof MatchScene) for (const resolve of this.onStarted.splice(0)) resolve();
  };

  /** Resolves once the match is on screen, or the stay has ended. */
  start(): Promise<void> {
    const { client } = this;
    if (!client.isHost) throw new Error('Only the host can start a match.');
    if (client.room.match?.end === null) throw new Error('A match is under way.');
    if (!client.isConnected) throw new Refusal(REFUSALS.unreachable);
    client.send({ type: 'start' });
    return new Promise((resolve) => this.onStarted.push(resolve));
  }

  /** For good: a bot takes the seat at once. */
  readonly leave = async (): Promise<void> => {
    const { scene } = this;
    this.client.send({ type: 'leave' });
    this.end();
    if (scene) await this.ui.hub.scenes.enter({ game: null });
  };

  /** For another scene, which may have been opened by mistake. A seat in a match is kept. */
  stepOut(): void {
    if (!this.isPlaying) this.client.send({ type: 'leave' });
    this.end();
  }

  private end(): void {
    this.hasEnded = true;
    clearInterval(this.timer);
    this.connection.close();
    this.keeper.player?.dispose();
    for (const resolve of this.onStarted.splice(0)) resolve();
    this.ui.hub.changed.notify();
  }

  private lose(error: unknown): void {
    if (this.hasEnded) return;
    void this.leave().then(() => this.ui.hub.messages.addRefusal(LOST, error));
  }

  private async onChange(isWelcome: boolean): Promise<void> {
    const { hub } = this.ui;
    if (this.isLoadingGame) return;
    if (hub.games.loaded.has(this.client.room.setup!.game)) return this.follow(isWelcome);
    this.isLoadingGame = true;
    await loadRoomGame(hub, this.client);
    this.isLoadingGame = false;
    if (!this.hasEnded) this.follow(true);
  }

  private follow(isWelcome: boolean): void {
    const { keeper } = this;
    const { room, key } = this.client;
    const game = this.ui.hub.games.loaded.get(room.setup!.game)!;
    const before = keeper.player;
    keeper.follow(game, isWelcome);
    const { player } = keeper;
    if (before && player && player !== before && player.match.number === before.match.number && !player.isOver)
      this.isMended ||= before.hasDiverged || player.desyncs !== before.desyncs;
    if (player) return;
    const people = Math.max(1, nextPlayers(room).length);
    const description = JSON.stringify([room.setup, people, seatOf(room, key)]);
    if (description === this.lobby?.description) return;
    this.lobby = { description, plan: planMatch(game, room.setup!, people, room.setup!.seed ?? 1) };
  }

  private update(): void {
    const { scenes, picture, changed } = this.ui.hub;
    const { scene } = this;
    if (scenes.loading) return;
    if (!scene && !(scenes.current instanceof ReplayScene)) return this.wanderOff();
    const isHidden = document.hidden || picture.isLost;
    if (isHidden) this.keeper.player?.stayAway();
    // Whoever watches the replay is fetched back only to play.
    else if (this.isOutdated && (scene || this.isPlaying)) void this.show();
    else scene?.update();
    const state = screenState(this.client, this.keeper.player);
    if (state !== this.lastScreenState) changed.notify();
    this.lastScreenState = state;
  }

  private wanderOff(): void {
    const { messages, scenes } = this.ui.hub;
    const details = this.isPlaying ? [SEAT_KEPT] : [];
    this.stepOut();
    messages.offer(
      LEFT,
      GO_BACK,
      () => void scenes.enter({ game: null, options: { room: this.client.code } }),
      details,
    );
  }
}
