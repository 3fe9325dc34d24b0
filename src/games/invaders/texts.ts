import {
  BOT,
  LIVES,
  SCORE,
  seatName,
  text,
  titled,
  verbatim,
  withColor,
  type Ending,
  type Notice,
  type Readout,
  type Text,
} from '../../sdk';
import { bossHealth } from './boss';
import type { BossKind } from './bosses';
import { SEAT_COLORS } from './colors';
import type { ModeId } from './modes';
import type { Boss, Event, Power, State } from './state';
import type { Difficulty } from './tuning';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Text>> = {
  easy: text('Easy', 'Facile'),
  medium: text('Medium', 'Moyen'),
  hard: text('Hard', 'Difficile'),
  harder: text('Harder', 'Très difficile'),
  suicidal: text('Suicidal', 'Suicidaire'),
};

export const MODE_NAMES: Readonly<Record<ModeId, Text>> = {
  classic: text('Classic', 'Classique'),
  arcade: text('Arcade', 'Arcade'),
  coop: text('Co-op', 'Coopération'),
};

export const GOALS = {
  arcade: text(
    'Stop each wave before the red line, catch the round capsules, and stay off the red marks: divers and bosses strike there. A boss comes every fifth wave.',
    'Arrêtez chaque vague avant la ligne rouge, attrapez les capsules rondes et évitez les marques rouges : piqués et boss y frappent. Un boss arrive toutes les cinq vagues.',
  ),
  coop: text(
    'Blue and gold face the arcade waves together, with one score and shared lives. When your partner is shot down, fly to their pod within five seconds to save a life.',
    'Bleu et or affrontent ensemble les vagues de l’arcade, avec un score et des vies en commun. Si votre partenaire est abattu, rejoignez sa nacelle en cinq secondes pour épargner une vie.',
  ),
};

const POWER_NAMES: Readonly<Record<Power, Text>> = {
  spread: text('Triple shot', 'Tir triple'),
  rapid: text('Rapid fire', 'Tir rapide'),
  pierce: text('Piercing bolts', 'Tirs perforants'),
  guard: text('Force field', 'Champ de force'),
  repair: text('Hull and shields repaired', 'Coque et boucliers réparés'),
};

const BOSS_NAMES: Readonly<Record<BossKind, Text>> = {
  bastion: text('Bastion', 'Bastion'),
  hive: text('Hive Queen', 'Reine de l’essaim'),
  eclipse: text('Eclipse', 'Éclipse'),
};

const COLOR_NAMES = [text('blue', 'bleu'), text('gold', 'or')];

const WAVE = text('Wave', 'Vague');
const HULL = text('Hull', 'Coque');

const PLAYER_NAMES = COLOR_NAMES.map((color, seat) => withColor(seatName(seat, Infinity), color));
const BOT_NAMES = COLOR_NAMES.map((color) => withColor(BOT, color));

function sideName({ fighters, bots }: State, seat: number): Text {
  return (seat < fighters.length - bots ? PLAYER_NAMES : BOT_NAMES)[seat]!;
}

/** Says whose news it is, where there are two fighters. */
function about(state: State, seat: number | undefined, words: Text): Text {
  return state.fighters.length > 1 ? titled(sideName(state, seat ?? 0), words) : words;
}

function hullBar(state: State, seat: number): Readout {
  const label = state.fighters.length > 1 ? sideName(state, seat) : HULL;
  return { kind: 'bar', label, fraction: state.fighters[seat]!.hull / state.tuning.hull, color: SEAT_COLORS[seat] };
}

export function readouts(state: State): Readout[] {
  const { boss } = state;
  const score: Readout = { kind: 'value', label: SCORE, value: verbatim(state.score) };
  const foe: Readout = boss
    ? { kind: 'bar', label: BOSS_NAMES[boss.kind], fraction: bossHealth(boss), color: '#ff7a85' }
    : { kind: 'value', label: WAVE, value: verbatim(state.wave) };
  const lives: Readout = { kind: 'pips', label: LIVES, count: state.lives };
  return state.fighters.length > 1
    ? [score, foe, hullBar(state, 0), hullBar(state, 1), lives]
    : [score, foe, hullBar(state, 0), lives];
}

const banner = (words: Text): Notice => ({ words, banner: true });

function bossNews({ kind, phase }: Boss): Text {
  const news = [
    text('destroy its two turrets', 'détruisez ses deux tourelles'),
    text('its core is exposed', 'son cœur est à découvert'),
    text('enraged!', 'en furie !'),
  ];
  return titled(BOSS_NAMES[kind], news[phase]!);
}

export function notice(event: Event, state: State): Notice | null {
  const { wave, lives, fighters, boss } = state;
  switch (event.type) {
    case 'waveCleared':
      return boss ? null : banner(text(`Wave cleared: +${event.bonus}`, `Vague repoussée : +${event.bonus}`));
    case 'waveStarted':
    case 'bossPhase':
      return banner(boss ? bossNews(boss) : text(`Wave ${wave}`, `Vague ${wave}`));
    case 'bossBeaten':
      return banner(text(`Boss destroyed: +${event.points} and a life`, `Boss détruit : +${event.points} et une vie`));
    case 'bonusAppeared':
      return { words: text('Bonus ship', 'Vaisseau bonus'), banner: false };
    case 'bonusShot':
      return banner(text(`Bonus ship: +${event.points}`, `Vaisseau bonus : +${event.points}`));
    case 'powerCaught':
      return banner(about(state, event.seat, POWER_NAMES[event.power]));
    case 'rescued':
      return banner(about(state, event.seat, text('rescued', 'sauvetage réussi')));
    case 'fighterHit': {
      const isCritical = fighters[event.seat ?? 0]!.hull === 1;
      const words = isCritical ? text('Hull critical', 'Coque critique') : text('Hull damaged', 'Coque touchée');
      return { words: about(state, event.seat, words), banner: false };
    }
    case 'fighterExploded':
      if (fighters[event.seat ?? 0]!.inPod)
        return banner(about(state, event.seat, text('needs a rescue!', 'à secourir !')));
      return {
        words: about(
          state,
          event.seat,
          text(`Fighter lost. Lives left: ${lives}`, `Chasseur perdu. Vies restantes : ${lives}`),
        ),
        banner: false,
      };
    default:
      return null;
  }
}

function defeat({ overrun, wave, fighters }: State): { title: Text; cause: Text } {
  if (overrun) {
    return {
      title: text('Overrun', 'Base envahie'),
      cause: text(`Wave ${wave} reached the bottom.`, `La vague ${wave} a atteint la base.`),
    };
  }
  // Lives are shared, so the last may go while the other fighter still flies.
  if (fighters.length > 1) {
    return {
      title: text('Out of lives', 'Plus de vies'),
      cause: text(
        `The team lost its last life in wave ${wave}.`,
        `L’équipe a perdu sa dernière vie à la vague ${wave}.`,
      ),
    };
  }
  return {
    title: text('Shot down', 'Chasseur abattu'),
    cause: text(`Your last fighter fell in wave ${wave}.`, `Votre dernier chasseur est tombé à la vague ${wave}.`),
  };
}

export function ending(state: State): Ending {
  const { kills, hits, shots, bossesBeaten } = state;
  const accuracy = Math.min(100, Math.round((100 * hits) / Math.max(shots, 1)));
  const { title, cause } = defeat(state);
  const bosses = bossesBeaten > 0 ? text(` Bosses: ${bossesBeaten}.`, ` Boss : ${bossesBeaten}.`) : verbatim('');
  return {
    title,
    detail: text(
      `${cause.en} Ships destroyed: ${kills}.${bosses.en} Accuracy: ${accuracy}%.`,
      `${cause.fr} Vaisseaux détruits : ${kills}.${bosses.fr} Précision : ${accuracy} %.`,
    ),
  };
}
