import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Problem } from '@/lib/engine/loading/sources';
import { setupFor } from './editor-setup';

interface Props {
  name: string;
  text: string;
  /** The line to show. */
  line?: number;
  /** Those of this very text. While there are none to give, the last marks stay, and move with their lines. */
  problems?: Problem[];
  isReadOnly: boolean;
  onChange: (text: string) => void;
  onSave: () => void;
}

const readOnly = new Compartment();
/** The text came from the page, so it is no edit. */
const given = Annotation.define<true>();

const lineOf = (doc: Text, line: number) => doc.line(Math.min(Math.max(Math.trunc(line), 1), doc.lines));

function diagnosticOf(doc: Text, { line = 1, message, isWarning }: Problem): Diagnostic {
  const { from, to, text } = lineOf(doc, line);
  const indent = text.length - text.trimStart().length;
  return { from: from + indent, to, message, severity: isWarning ? 'warning' : 'error' };
}

export function Editor({ name, text, line, problems, isReadOnly, onChange, onSave }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [changed, save, textNow] = [
    useEffectEvent(onChange),
    useEffectEvent(onSave),
    useEffectEvent(() => text),
  ];

  useEffect(() => {
    function run() {
      save();
      return true;
    }
    const made = new EditorView({
      parent: parent.current ?? undefined,
      doc: textNow(),
      extensions: [
        setupFor(name),
        readOnly.of([]),
        keymap.of([{ key: 'Mod-s', run }]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(given)))
            changed(state.doc.toString());
        }),
      ],
    });
    setView(made);
    return () => made.destroy();
  }, [name]);

  useEffect(() => {
    view?.dispatch({ effects: readOnly.reconfigure(EditorState.readOnly.of(isReadOnly)) });
  }, [view, isReadOnly]);

  useEffect(() => {
    if (!view) return;
    const insert = view.state.toText(text);
    if (!insert.eq(view.state.doc))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: given.of(true) });
  }, [view, text]);

  // The page is drawn again on every commit at the desk, which must not close a problem's tooltip.
  const marks = problems && JSON.stringify([problems, text]);
  useEffect(() => {
    if (!view || !marks) return;
    const [found]: [Problem[]] = JSON.parse(marks);
    const diagnostics = found.map((problem) => diagnosticOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [view, marks]);

  useEffect(() => {
    if (!view || !line) return;
    const anchor = lineOf(view.state.doc, line).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }, [view, line]);

  return <div ref={parent} className="min-h-0 flex-1 overflow-hidden" />;
}
