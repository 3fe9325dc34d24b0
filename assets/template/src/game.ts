import { text, verbatim, type Game } from 'facet-arcade/sdk';
import { bot } from './bot';
import { rules, type Event, type State } from './rules';
import { createView } from './view';

export const gems: Game<State, Event, never> = {
  title: text('Gems'),
  tagline: text('Ten gems, twenty seconds.'),
  goal: text('Roll onto ten gems before time runs out.'),
  accent: '#4cf0d0',
  rules,
  modes: { timed: { name: text('Against the clock') } },
  controls: { steering: 'board', move: text('Roll'), buttons: {} },
  bot: () => bot,
  look: {
    backdrop: '#1c2338',
    key: { color: '#fff0dc', intensity: 3, from: [-1, 2, 1] },
    rim: { color: '#8fc4ff', intensity: 1, from: [1, 1, -1] },
    ambient: { sky: '#b9cbe6', ground: '#403030', intensity: 0.5 },
    environment: 0.5,
  },
  cameras: {
    default: { label: text('Table'), yaw: 0, pitch: 50, fov: 35 },
    top: { label: text('From above'), yaw: 0, pitch: 90, fov: 25 },
  },
  createView,
  readouts: ({ score, ticksLeft }) => [
    { kind: 'value', label: text('Gems'), value: verbatim(score) },
    { kind: 'bar', label: text('Time'), fraction: ticksLeft / 1200 },
  ],
  ending: ({ score }) => ({
    title: score >= 10 ? text('All ten!') : text('Time is up'),
    detail: text(`You caught ${score}.`),
  }),
};
