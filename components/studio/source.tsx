import { type KeyboardEvent, useEffect, useRef } from 'react';
import { Empty, Tabs } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { isUpdating } from '@/components/ui/update';
import { useAction } from '@/components/ui/use-action';
import type { SourceFile } from '@/lib/server/studio/source-files';
import type { StudioView } from '@/lib/server/studio/studio';
import type { StudioActions } from './actions';
import { Problems } from './problems';
import { TrialView, useTrial } from './rehearsal';
import { studioPath } from './tabs';

type Drafts = Record<string, SourceFile | undefined>;

interface Props {
  studio: StudioView;
  /** The line to show. */
  line?: number;
  isEditable: boolean;
  drafts: Drafts;
  setDrafts: (change: (drafts: Drafts) => Drafts) => void;
  actions: StudioActions;
}

export function SourceView({ studio, line, isEditable, drafts, setDrafts, actions }: Props) {
  const { key: workflow, files, source, problems } = studio;
  const draft = source && drafts[source.name];
  const rehearsal = useTrial(workflow, actions.rehearseEdit);
  const setDraft = (file: SourceFile | undefined) =>
    source && setDrafts((all) => ({ ...all, [source.name]: file }));
  const save = useAction(async (file: SourceFile) => {
    const result = await actions.saveSource({ workflow, file });
    if (result.ok) {
      setDraft(undefined);
      rehearsal.clear();
    }
    return result;
  });

  const hasDrafts = Object.values(drafts).some(Boolean);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => hasDrafts && !isUpdating() && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasDrafts]);

  function saveOnShortcut(event: KeyboardEvent) {
    if (event.key !== 's' || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    if (draft) void save.run(draft);
  }

  const marked = (rehearsal.trial?.problems ?? problems).flatMap(
    (problem) => (problem.file === source?.name && problem.line) || [],
  );
  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <Tabs
          label="Files"
          className="max-h-20 shrink-0 overflow-y-auto border-b border-line px-3 py-1.5 font-mono text-xs!"
          tabs={files.map((file) => ({
            href: studioPath(workflow, 'source', { file }),
            label: drafts[file] ? `${file} (edited)` : file,
            isCurrent: file === source?.name,
          }))}
        />
        {source ? (
          <Editor
            key={source.name}
            name={source.name}
            text={(draft ?? source).text}
            line={line}
            marked={marked}
            onKeyDown={saveOnShortcut}
            onChange={
              isEditable && !save.isPending ? (text) => setDraft({ ...(draft ?? source), text }) : undefined
            }
          />
        ) : (
          <Empty title="There is no such file">Choose one above.</Empty>
        )}
      </div>
      <div className="relative shrink-0 space-y-3 overflow-y-auto border-line bg-sand p-4 max-lg:max-h-[45%] max-lg:border-t lg:w-[28rem] lg:border-l">
        {isEditable ? (
          <div className="flex flex-wrap items-center gap-2">
            <Button onClick={() => rehearsal.run(draft)}>
              {rehearsal.isPending ? 'Rehearsing…' : 'Rehearse'}
            </Button>
            {draft && (
              <>
                <Button look="solid" onClick={() => save.run(draft)}>
                  Save
                </Button>
                <Button look="quiet" onClick={() => setDraft(undefined)}>
                  Discard
                </Button>
              </>
            )}
            <p role="status" className="w-full text-sm text-muted">
              {draft
                ? 'Not saved. Saving ships it to every open conversation.'
                : 'As saved. Edit it here, or in your own editor.'}
            </p>
          </div>
        ) : (
          <p className="text-sm text-muted">
            The source is read-only. It can be edited here under <code>throughline dev</code>, on the machine
            that runs it.
          </p>
        )}
        <Problem>{save.problem ?? rehearsal.problem}</Problem>
        {!rehearsal.trial && <Problems workflow={workflow} problems={problems} />}
        <TrialView workflow={workflow} trial={rehearsal.trial} />
      </div>
    </div>
  );
}

interface EditorProps {
  name: string;
  text: string;
  line?: number;
  /** The lines with problems. */
  marked: number[];
  onChange?: (text: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** The text area is as large as its text, so one scroller moves it and the numbers together. */
function Editor({ name, text, line, marked, onChange, onKeyDown }: EditorProps) {
  const lines = text.split('\n');
  const numbers = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (line) numbers.current?.children[line - 1]?.scrollIntoView({ block: 'center' });
  }, [line]);
  return (
    <div className="flex min-h-0 flex-1 items-start overflow-auto bg-card font-mono text-[0.8125rem] leading-5 has-[:focus-visible]:ring-1 has-[:focus-visible]:ring-lake has-[:focus-visible]:ring-inset">
      <div
        ref={numbers}
        aria-hidden
        className="sticky left-0 shrink-0 select-none bg-card py-3 text-right text-muted"
      >
        {lines.map((_, index) => (
          <div
            key={index}
            className={`px-3 ${marked.includes(index + 1) ? 'bg-danger font-bold text-on-lake' : index + 1 === line ? 'bg-glow text-ink' : ''}`}
          >
            {index + 1}
          </div>
        ))}
      </div>
      <textarea
        aria-label={`Source of ${name}`}
        value={text}
        readOnly={!onChange}
        onChange={({ currentTarget }) => onChange?.(currentTarget.value)}
        onKeyDown={onKeyDown}
        rows={lines.length + 1}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        style={{ minWidth: `${Math.max(...lines.map(({ length }) => length)) + 4}ch` }}
        className="flex-1 resize-none overflow-hidden py-3 pl-1 outline-none [overflow-wrap:normal]"
      />
    </div>
  );
}
