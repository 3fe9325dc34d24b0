import { isDecimal, type Line } from '../../sdk/rules';

export const tagOf = ({ words }: Line): string => words[0]!.toLowerCase().replace(/:$/, '');

/** Whether a line above a level's items is a title, and not one of these tags with a typing error. */
export function isTitle(line: Line, tags: readonly string[]): boolean {
  const tag = tagOf(line);
  const values = line.words.slice(1);
  const numbers = values.filter(isDecimal).length;
  const startsWithWord = /^(?!nan$|infinity$)\p{L}{2}/iu.test(values[0] ?? '');
  // As in "Bonus round" or "Enemy base 2".
  if (tags.includes(tag)) return startsWithWord && numbers < 2 && tag !== 'bombs';
  if (numbers === 0 || startsWithWord) return true;
  const isLikeTag = tags.some((known) => tag.length > 2 && known.slice(0, 3) === tag.slice(0, 3));
  return !isLikeTag && !isDecimal(values[1] ?? '');
}
