import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../core/text';
import { DEFAULT_VOLUMES } from '../../stage/sound';
import { DEFAULT_BINDINGS, type Bindings } from '../input/bindings';
import type { Store } from './store';

export const QUALITY_CHOICES = ['auto', 'low', 'high'] as const;
export type QualityChoice = (typeof QUALITY_CHOICES)[number];

const MOTION_CHOICES = ['system', 'full', 'reduced'] as const;

export type Choice = Record<'mode' | 'difficulty', string>;

export interface SettingValues {
  language: Language;
  quality: QualityChoice;
  motion: (typeof MOTION_CHOICES)[number];
  effects: number;
  music: number;
  muted: boolean;
  name: string;
  keys: Bindings;
}
type Name = keyof SettingValues;

const VOLUME = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const CHOICE = v.object({ mode: v.string(), difficulty: v.string() });
export const SETTING_SCHEMAS: { [Each in Name]: v.GenericSchema<unknown, SettingValues[Each]> } = {
  language: v.picklist(LANGUAGES),
  quality: v.picklist(QUALITY_CHOICES),
  motion: v.picklist(MOTION_CHOICES),
  effects: VOLUME,
  music: VOLUME,
  muted: v.boolean(),
  name: v.string(),
  // An action that the record lacks keeps its default keys.
  keys: v.pipe(
    v.record(v.string(), v.pipe(v.array(v.string()), v.minLength(1))),
    v.transform((keys): Bindings => ({ ...DEFAULT_BINDINGS, ...keys })),
  ),
};

/** The first of the browser's languages that the hub speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return spoken.find((language) => language !== undefined) ?? 'en';
}

/** What the player has chosen. `values` may also be changed directly, for this page alone, as a link does. */
export class Settings {
  readonly values: SettingValues;
  private readonly store: Store;

  constructor(store: Store, language: Language) {
    this.store = store;
    const volumes = { ...DEFAULT_VOLUMES, muted: false };
    this.values = { language, quality: 'auto', motion: 'system', ...volumes, name: '', keys: DEFAULT_BINDINGS };
    for (const name of Object.keys(SETTING_SCHEMAS) as Name[]) this.load(name);
  }

  /** Takes up a record that another tab or an import has written, if it is a setting. */
  follow(record: string): void {
    const name = /^setting\/(\w+)/.exec(record)?.[1] ?? '';
    if (Object.hasOwn(SETTING_SCHEMAS, name)) this.load(name as Name);
  }

  set<Each extends Name>(name: Each, value: SettingValues[Each]): void {
    this.values[name] = value;
    this.store.write(`setting/${name}`, SETTING_SCHEMAS[name], value);
  }

  choice(game: string): Choice | undefined {
    return this.store.read(`choice/${game}`, CHOICE);
  }

  remember(game: string, { mode, difficulty }: Choice): void {
    this.store.write(`choice/${game}`, CHOICE, { mode, difficulty });
  }

  private load<Each extends Name>(name: Each): void {
    this.values[name] = this.store.read(`setting/${name}`, SETTING_SCHEMAS[name]) ?? this.values[name];
  }
}
