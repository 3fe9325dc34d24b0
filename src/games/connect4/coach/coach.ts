import type { Host } from '../../../sdk';
import { NONE, winner } from '../board';
import { columnAt, readPosition } from '../notation';
import { isClosed, isOver, PERSON, seatToMove, solutionOf, type State } from '../rules';
import { WorkerThinker } from '../thinker';
import type { Analysis, Request } from './analysis';
import { findThreats, type Threats } from './threats';

export type Aid = 'hint' | 'threats' | 'values';

/** The position that a review shows, with the marble in hand over the column that was played next. */
function rewind(state: State): State {
  const shown = state.moves.length - state.rewound;
  const { board, moves } = readPosition(state.moves.slice(0, shown));
  const cursor = { ...state.cursors[PERSON], column: columnAt(state.moves, shown) };
  return { ...state, board, moves, cursors: [cursor, cursor], puzzle: null };
}

/** What the player has asked to be shown, and the analysis behind it. It reads the game and never changes it. */
export class Coach {
  readonly host: Host;
  readonly aids: Record<Aid, boolean> = { hint: false, threats: false, values: false };
  threats: Threats | null = null;
  /** The column to point out as good, and the one to cross out as played in its place. */
  praised = NONE;
  blamed = NONE;
  private readonly thinker: WorkerThinker<Request, Analysis>;
  private request: Request | null = null;
  private shown: State | null = null;
  private moves = '';
  private rewound = 0;
  private wasOver = false;
  private isStale = true;
  private isWatched = false;

  constructor(host: Host) {
    this.host = host;
    // Without a worker there is no analysis, since the page must not wait for it.
    this.thinker = new WorkerThinker(host.signal, () => ({}));
    this.thinker.onAnswer = () => this.refresh();
  }

  get isThinking(): boolean {
    return this.request !== null && this.thinker.answer === null;
  }

  get analysis(): Analysis {
    return (this.request && this.thinker.answer) ?? {};
  }

  toggle(aid: Aid): void {
    this.aids[aid] = !this.aids[aid];
    this.refresh();
  }

  /** Keeps up with the game, and returns the position to draw. Only a game that a person watches is reviewed. */
  follow(state: State, isWatched = false): State {
    const hasMoved = state.moves !== this.moves;
    if (hasMoved) this.aids.hint = false;
    if (hasMoved || state.rewound !== this.rewound || isOver(state) !== this.wasOver || (isWatched && !this.isWatched))
      this.isStale = true;
    this.isWatched ||= isWatched;
    if (this.isStale) this.update(state);
    return this.shown ?? state;
  }

  private refresh(): void {
    this.isStale = true;
    this.host.changed();
  }

  private update(state: State): void {
    const { aids } = this;
    [this.moves, this.rewound, this.wasOver, this.isStale] = [state.moves, state.rewound, isOver(state), false];
    this.shown = state.rewound > 0 ? rewind(state) : null;
    this.threats = aids.threats && !isOver(this.shown ?? state) ? findThreats((this.shown ?? state).board) : null;
    if (!isClosed(state) && Object.values(aids).includes(true)) this.host.assisted();
    this.ask(state);

    const { advice, mistake } = this.analysis;
    const isAtMistake = mistake !== undefined && mistake.after === this.shown?.moves.length;
    const solution = state.puzzle?.marbles === state.moves.length ? solutionOf(state.puzzle) : null;
    this.praised = isAtMistake ? mistake.better.column : aids.hint ? (solution ?? advice?.best ?? NONE) : NONE;
    this.blamed = isAtMistake ? columnAt(state.moves, mistake.after) : NONE;
  }

  private ask(state: State): void {
    const { aids, request, thinker } = this;
    const needsReview = this.isWatched && isOver(state) && winner(state.board) !== null && !state.puzzle;
    const needsAdvice = (aids.hint || aids.values) && !isClosed(state) && seatToMove(state) === PERSON;
    const wants = needsReview ? 'review' : needsAdvice ? 'advice' : null;
    if (wants === request?.wants && state.moves === request.moves) return;
    if (this.isThinking) thinker.cancel();
    this.request = wants && { wants, moves: state.moves };
    if (this.request) thinker.ask(this.request);
  }
}
