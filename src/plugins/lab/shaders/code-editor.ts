import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { clamp } from '../../../stage/easing';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#97a3c0' },
  { tag: [tags.keyword, tags.meta], color: '#d7b3ff' },
  { tag: tags.typeName, color: '#7fd6ff' },
  { tag: [tags.number, tags.atom], color: '#ffc857' },
  { tag: tags.standard(tags.variableName), color: '#a9ecb4' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', backgroundColor: 'var(--ground)' },
    '&.cm-focused': { outline: '1px solid var(--accent)', outlineOffset: '-1px' },
    '.cm-scroller': { fontFamily: 'ui-monospace, monospace' },
    '.cm-gutters': { backgroundColor: 'var(--ground)', color: '#8b95b0' },
    '.cm-activeLine': { backgroundColor: '#ffffff0d' },
    // CodeMirror's own marks are `data:` images, which the content policy refuses.
    '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy #ff6b7a' },
    '.cm-lint-marker-error': { content: 'normal', borderRadius: '50%', backgroundColor: '#ff6b7a', scale: '0.7' },
  },
  { dark: true },
);

/** Left to type over a selection itself, Chrome writes a `style` attribute, which the content policy refuses. */
const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

const SETUP: Extension = [
  TYPE_OVER,
  lintGutter(),
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  highlightActiveLine(),
  EditorView.lineWrapping,
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  StreamLanguage.define(shader),
  syntaxHighlighting(COLOURS),
  THEME,
];

/** CodeMirror on one GLSL text. It lives in a shadow root, where the content policy lets it have its styles. */
export class CodeEditor {
  readonly element = Object.assign(document.createElement('div'), { className: 'code' });
  private readonly view: EditorView;
  private readonly onEdit: (glsl: string) => void;

  constructor(onEdit: (glsl: string) => void) {
    const root = this.element.attachShadow({ mode: 'open', delegatesFocus: true });
    this.view = new EditorView({ root, parent: root });
    this.onEdit = onEdit;
  }

  /** Starts a new history, so that undo cannot cross into another shader. */
  open(doc: string): void {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) this.onEdit(state.doc.toString());
    });
    const name = EditorView.contentAttributes.of({ tabindex: '0', 'aria-label': 'GLSL' });
    this.view.setState(EditorState.create({ doc, extensions: [SETUP, listener, name] }));
  }

  mark(errors: readonly { line: number; message: string }[]): void {
    const diagnostics = errors.map(({ line, message }) => ({
      ...this.span(line),
      severity: 'error' as const,
      message,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.span(line).from }, scrollIntoView: true });
    this.view.focus();
  }

  private span(line: number): { from: number; to: number } {
    const { doc } = this.view.state;
    const { to, text } = doc.line(clamp(line, 1, doc.lines));
    return { from: to - text.trimStart().length, to };
  }
}
