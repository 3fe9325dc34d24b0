import { html, nothing } from 'lit-html';
import type { MarkedToken, Token, Tokens } from 'marked';
import { ShallowLexer } from './lexer';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00A0' };

function link(href: string, label: unknown): unknown {
  return /^https?:\/\//i.test(href)
    ? html`<a href=${href} target="_blank" rel="noopener noreferrer">${label}</a>`
    : label;
}

function table({ header, rows }: Tokens.Table): unknown {
  const row = (cells: Tokens.TableCell[]): unknown =>
    html`<tr>${cells.map((cell) => (cell.header ? html`<th>${all(cell.tokens)}</th>` : html`<td>${all(cell.tokens)}</td>`))}</tr>`;
  return html`<table><tbody>${[header, ...rows].map(row)}</tbody></table>`;
}

function one(token: MarkedToken): unknown {
  switch (token.type) {
    case 'paragraph':
      return html`<p>${all(token.tokens)}</p>`;
    case 'heading':
      return html`<h3>${all(token.tokens)}</h3>`;
    case 'blockquote':
      return html`<blockquote>${all(token.tokens)}</blockquote>`;
    case 'list': {
      const items = token.items.map((item) => html`<li>${all(item.tokens)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case 'table':
      return table(token);
    case 'code':
      return html`<pre>${token.text}</pre>`;
    case 'codespan':
      return html`<code>${token.text}</code>`;
    case 'strong':
      return html`<strong>${all(token.tokens)}</strong>`;
    case 'em':
      return html`<em>${all(token.tokens)}</em>`;
    case 'del':
      return html`<del>${all(token.tokens)}</del>`;
    case 'link':
      return link(token.href, all(token.tokens));
    case 'image':
      return link(token.href, token.text || token.href);
    case 'br':
      return html`<br />`;
    case 'text':
      return token.tokens
        ? all(token.tokens)
        : token.raw.replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name) => ENTITIES[name]!);
    case 'escape':
      return token.text;
    case 'space':
    case 'hr':
    case 'def':
      return nothing;
    default:
      return token.raw;
  }
}

function all(tokens: Token[]): unknown[] {
  return (tokens as MarkedToken[]).map(one);
}

/** Markdown as a template. HTML in it is shown as typed, an image is a link, and nothing is fetched. */
export function markdown(source: string): unknown {
  return all(new ShallowLexer().lex(source));
}
