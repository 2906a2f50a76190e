import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** The site's own colours, which follow light and dark. */
const colour = (name: string) => `var(--color-${name})`;
const CONTROL = { background: colour('card'), color: colour('ink'), border: `1px solid ${colour('edge')}` };

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem', backgroundColor: colour('card') },
  '&.cm-focused': { outline: `1px solid ${colour('lake')}`, outlineOffset: '-1px' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.25rem' },
  '.cm-content': { caretColor: colour('ink'), paddingBlock: '0.75rem' },
  '.cm-gutters': { backgroundColor: colour('card'), color: colour('muted'), border: 'none' },
  '.cm-activeLineGutter, .cm-searchMatch': { backgroundColor: colour('glow'), color: colour('ink') },
  '.cm-panels': { backgroundColor: colour('sand'), color: colour('ink') },
  '.cm-button, .cm-textfield, .cm-tooltip': CONTROL,
  '.cm-diagnostic': { fontFamily: 'var(--font-sans)', maxWidth: 'min(36rem, 90vw)' },
});

const highlights = HighlightStyle.define([
  { tag: tags.keyword, color: colour('danger') },
  { tag: [tags.string, tags.regexp], color: colour('lake') },
  { tag: [tags.number, tags.bool, tags.null], color: colour('amber') },
  { tag: tags.comment, color: colour('muted'), fontStyle: 'italic' },
  { tag: tags.definition(tags.propertyName), fontWeight: '600' },
]);

function languageOf(name: string): Extension {
  if (/\.ya?ml$/i.test(name)) return yaml();
  return /\.md$/i.test(name) ? EditorView.lineWrapping : javascript({ typescript: true });
}

/** Tab is left to the browser, so that the keyboard can leave the editor. */
export const setupFor = (name: string): Extension => [
  lineNumbers(),
  lintGutter(),
  highlightActiveLineGutter(),
  history(),
  bracketMatching(),
  search({ top: true }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
  languageOf(name),
  syntaxHighlighting(highlights),
  theme,
  EditorView.contentAttributes.of({ 'aria-label': `Source of ${name}`, tabindex: '0' }),
];
