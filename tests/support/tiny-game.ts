import { isPressed, press, text } from '../../src/sdk';

const shot = { label: text('View'), yaw: 0, pitch: 45, fov: 40 };
const beam = { color: 0xffffff, intensity: 1, from: [0, 1, 0] };

/** The least that a game must be: each press of the action scores, and it is over after two seconds. */
export function tinyGame(changes = {}) {
  return {
    title: text('Tiny'),
    tagline: text('Press.'),
    goal: text('Press often.'),
    accent: '#fff',
    rules: {
      version: 1,
      start: (_levels, options, seed) => ({ options, seed, score: 0, ticks: 0, commands: [] }),
      step(state, commands, emit) {
        state.commands = commands;
        if (++state.ticks > 120 || !isPressed(commands[0], 'action')) return;
        state.score++;
        emit('scored');
      },
      status: ({ score, ticks }) => ({ score, lives: 1, outcome: ticks < 120 ? 'playing' : 'won' }),
    },
    modes: { classic: { name: text('Classic') } },
    controls: { steering: 'board', move: text('Move'), buttons: { action: text('Score') } },
    bot: () => () => press('action'),
    look: { backdrop: 0, key: beam, rim: beam, ambient: { sky: 0, ground: 0, intensity: 1 }, environment: 0 },
    cameras: { default: shot, side: { ...shot, yaw: 90 } },
    createView: () => ({ draw: () => false, react() {} }),
    readouts: () => [],
    ending: () => ({ title: text('Done'), detail: text('') }),
    ...changes,
  };
}
