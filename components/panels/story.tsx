import { ArrowLeft } from 'lucide-react';
import { type ReactNode, use, useRef } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { AnswerButton } from '@/components/chat/answer-button';
import { useTap } from '@/components/chat/use-tap';
import { CheckAgainstFile } from '@/components/files/check-against-file';
import { ExcerptView } from '@/components/files/excerpt';
import { FileAnswer } from '@/components/files/file-answer';
import { HeldFiles } from '@/components/files/held-files';
import { Button } from '@/components/ui/button';
import { usePeople } from '@/components/ui/people';
import { Quote } from '@/components/ui/quote';
import { Status } from '@/components/ui/status';
import { ValueInput } from '@/components/ui/value-input';
import type { Source } from '@/lib/core/base/provenance';
import { type Subject, slotOf } from '@/lib/core/undo/edit-history';
import type { Story } from '@/lib/core/views/story';
import { AnswerRow } from './answer-row';
import { AllEntries } from './entries';
import { NewEntry } from './new-entry';
import { PanelContext } from './panel';
import { IsStaff, whenOf, whoOf } from './provenance';
import { type OnReveal, Revealable } from './revealable';
import { editOf, LABELS, tapOf } from './story-taps';
import { TextsEditor } from './texts-editor';

interface Props {
  story: Story;
  onTap: OnTap;
  onSelect: (subject: Subject) => void;
  onShowInChat: (source: Source) => void;
  /** Given at the desk. */
  onReveal?: OnReveal;
}

const NOTE_INPUT = { label: 'Note', choices: [], multiple: false, box: { type: 'text' as const } };

/** One value: where it came from, what it replaced, what relies on it, and the ways to change it. */
export function StoryView({ story, onTap, onSelect, onShowInChat, onReveal }: Props) {
  const { subject, status, shown, note, source, history, dependents, answers, editor, actions } = story;
  const { parent, list, quote, wayOut, revealable, files = [], checkable } = story;
  const rows = { onSelect, isShown: { current: false } };
  const top = useRef<HTMLDivElement>(null);
  // The control that was used may be gone afterwards.
  const { run: change, notice } = useTap(onTap, () => top.current?.focus());

  return (
    <div className="space-y-5 text-sm">
      {parent && (
        <Button look="link" className="mb-2" onClick={() => onSelect({ field: parent.field })}>
          <ArrowLeft /> <span className="sr-only">Back to</span> {parent.label}
        </Button>
      )}
      <div ref={top} tabIndex={-1} aria-live="polite" className="space-y-2 outline-none">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          {shown && <p className="text-lg font-medium">{shown}</p>}
          <Status of={status} label={story.label} />
        </div>
        {note && <p className="text-muted">{note}</p>}
      </div>
      {revealable && onReveal && 'field' in subject && (
        <Revealable key={revealable} onReveal={() => onReveal(subject.field)} />
      )}

      {source && (
        <div className="space-y-1.5 rounded-xl border border-line bg-card p-3.5">
          {source.file && <ExcerptView excerpt={source.file} />}
          {source.quote && !source.file && (
            <blockquote className="font-serif text-lg leading-snug">“{source.quote}”</blockquote>
          )}
          <Origin source={source} timeZone={story.timeZone} onShowInChat={onShowInChat} />
          {source.evidence && (
            <p className="text-xs text-muted">Rests on the fact “{source.evidence.text}”.</p>
          )}
          {source.proposalId && <p className="text-xs text-muted">In answer to our suggestion.</p>}
          {source.inferred && (
            <p className="text-xs text-amber">Inferred from these words. Save it below to confirm it.</p>
          )}
        </div>
      )}

      {story.verified && (
        <div className="space-y-1.5 rounded-xl border border-line bg-card p-3.5">
          <Status of="verified" />
          {story.verified.file && <ExcerptView excerpt={story.verified.file} />}
          <Origin source={story.verified} timeZone={story.timeZone} onShowInChat={onShowInChat} />
        </div>
      )}
      {checkable && <CheckAgainstFile story={story} files={checkable} onTap={onTap} />}

      {files.length > 0 && editor?.input && <HeldFiles input={editor.input} files={files} onTap={change} />}

      {quote && (
        <div className="space-y-2 rounded-xl border border-line bg-card p-3.5">
          <Quote quote={quote} />
          <AnswerButton answer={quote.takeUp} look="solid" onTap={onTap} />
        </div>
      )}

      {list && (
        <div className="space-y-3">
          <PanelContext value={rows}>
            {list.entries.length > 0 && <AllEntries entries={list.entries} />}
          </PanelContext>
          {list.form && <NewEntry form={list.form} draftKey={`story:${slotOf(subject)}`} onTap={onTap} />}
          <p className="text-xs text-muted">
            {list.limits} {!list.form && 'It is full.'}
          </p>
        </div>
      )}

      {answers.length > 0 && (
        <Section title={story.answersAre ?? 'Details'}>
          <PanelContext value={rows}>
            <ul className="rounded-xl border border-line bg-card p-1.5">
              {answers.map((row) => (
                <AnswerRow key={row.field} {...row} />
              ))}
            </ul>
          </PanelContext>
        </Section>
      )}

      {editor && (
        <Section title={shown ? 'Change it' : 'Add it'}>
          <div
            key={editor.input?.box?.type === 'password' ? source?.at : editor.value}
            className="flex flex-wrap gap-2"
          >
            {editor.input?.files ? (
              <FileAnswer input={editor.input} onTap={change} />
            ) : editor.input && editor.items ? (
              <TextsEditor input={editor.input} items={editor.items} onChange={change} />
            ) : (
              <ValueInput
                input={editor.input ?? NOTE_INPUT}
                value={editor.value}
                draftKey={`story:${slotOf(subject)}`}
                onSubmit={(text) => change(editOf(subject, text))}
              />
            )}
          </div>
        </Section>
      )}
      {wayOut && (
        <Button onClick={() => change({ type: 'answer', field: wayOut.field, text: wayOut.value })}>
          {wayOut.label}
        </Button>
      )}
      {notice}
      {actions.length > 0 && (
        <div className="flex flex-wrap gap-2 border-t border-line pt-4">
          {actions.map((action) => (
            <Button key={action} onClick={() => change(tapOf(story, action))}>
              {LABELS[action]}
            </Button>
          ))}
        </div>
      )}

      {history.length > 1 && (
        <Section title="History">
          <ol className="space-y-2.5 border-l border-line pl-3">
            {history.map(({ sequence, text, source }) => (
              <li key={sequence}>
                <p>
                  {text}{' '}
                  {source.quote && !source.file && <span className="text-muted">from “{source.quote}”</span>}
                </p>
                {source.file && <ExcerptView excerpt={source.file} />}
                <Origin source={source} timeZone={story.timeZone} onShowInChat={onShowInChat} />
              </li>
            ))}
          </ol>
        </Section>
      )}

      {dependents.length > 0 && (
        <Section title="What relies on it">
          <ul className="list-disc space-y-1 pl-5 marker:text-muted">
            {dependents.map((dependent) => (
              <li key={dependent}>{dependent}</li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="space-y-2">
      <h3 className="text-[0.6875rem] font-semibold uppercase tracking-wider text-muted">{title}</h3>
      {children}
    </div>
  );
}

function Origin({
  source,
  timeZone,
  onShowInChat,
}: { source: Source; timeZone?: string } & Pick<Props, 'onShowInChat'>) {
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-2 text-xs text-muted">
      <span>
        {whoOf(source, use(IsStaff), usePeople())} ·{' '}
        <time dateTime={source.rememberedFrom ?? source.at}>{whenOf(source, timeZone)}</time>
      </span>
      {source.span && (
        <Button look="link" className="text-xs!" onClick={() => onShowInChat(source)}>
          Show in chat
        </Button>
      )}
    </p>
  );
}
