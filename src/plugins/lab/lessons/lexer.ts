import { Lexer, type Token } from 'marked';
import { MAX_NESTING } from './limits';

/**
 * Takes whatever is nested past `MAX_NESTING` as plain text. The lexer calls itself for each level, and running out of
 * stack cannot always be caught: V8 ends the process if it has to compile a regular expression there.
 */
export class ShallowLexer extends Lexer {
  private depth = 0;

  override blockTokens<List extends Token[]>(source: string, tokens?: List, isClipped?: boolean): List {
    return this.nested(source, tokens, () => super.blockTokens(source, tokens, isClipped)) as List;
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return this.nested(source, tokens, () => super.inlineTokens(source, tokens));
  }

  private nested(source: string, tokens: Token[] = [], read: () => Token[]): Token[] {
    if (this.depth > MAX_NESTING) {
      tokens.push({ type: 'text', raw: source, text: source });
      return tokens;
    }
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }
}
