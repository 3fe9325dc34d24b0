import { noChange } from 'lit-html';
import { directive, Directive, type ElementPart } from 'lit-html/directive.js';

type Styles = Readonly<Record<string, string | number | undefined>>;

class Styled extends Directive {
  private last: Styles = {};

  render(_styles: Styles): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [styles]: [Styles]): unknown {
    const { style } = element as HTMLElement;
    for (const name in styles)
      if (styles[name] !== this.last[name]) style.setProperty(name, String(styles[name] ?? ''));
    this.last = styles;
    return noChange;
  }
}

/** `<i ${styled({ width })}>`. Lit's `styleMap` first writes a `style` attribute, which the content policy forbids. */
export const styled = directive(Styled);
