import type { Options } from '../core/rules';
import type { Text } from '../core/text';
import { isDailyOnly } from '../hub/links/setup';
import type { Game, Option } from '../sdk/game';

export function modeNames({ modes }: Game): Record<string, Text> {
  return Object.fromEntries(
    Object.entries(modes).flatMap(([id, mode]) => (mode.isForOnline || isDailyOnly(mode) ? [] : [[id, mode.name]])),
  );
}

/** The values that an option offers in a mode, by how a link writes them. */
export function valueNames(
  option: Option | undefined,
  { mode }: Pick<Options, 'mode'>,
): Readonly<Record<string, Text>> {
  if (option?.kind === 'switch') return { false: option.off, true: option.on };
  return option?.kind === 'choice' && (option.modes?.includes(mode) ?? true) ? option.values : {};
}
