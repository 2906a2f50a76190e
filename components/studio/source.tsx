import dynamic from 'next/dynamic';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Empty, Tabs } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { SourceFile } from '@/lib/studio/source-files';
import type { StudioView } from '@/lib/studio/studio';
import type { StudioActions } from './actions';
import { Problems } from './problems';
import { TrialView, useTrial } from './rehearsal';
import { studioPath } from './tabs';
import { useDrafts } from './use-drafts';

const Editor = dynamic(async () => (await import('./editor')).Editor, {
  ssr: false,
  loading: () => <p className="flex-1 bg-card p-4 text-sm text-muted">Loading the editor…</p>,
});

interface Props {
  studio: StudioView;
  /** The line to show. */
  line?: number;
  isEditable: boolean;
  actions: StudioActions;
}

export function SourceView({ studio, line, isEditable, actions }: Props) {
  const { key: workflow, files, problems } = studio;
  const router = useRouter();
  const [kept, changeDrafts] = useDrafts(studio.folderId);
  const drafts = isEditable ? kept : {};
  // A save is answered a moment before the page that has its text.
  const [saved, setSaved] = useState<{ file: SourceFile; over: StudioView }>();
  const source = saved?.over === studio ? saved.file : studio.source;
  const draft = source && drafts[source.name];
  const rehearsal = useTrial(studio, actions.rehearseEdit, draft);
  const setDraft = (file: SourceFile | undefined) => source && changeDrafts({ [source.name]: file });
  const save = useAction(async (file: SourceFile) => {
    const result = await actions.saveSource({ workflow, file });
    if (!result.ok) return result;
    setSaved({ file: result.value.file, over: studio });
    setDraft(undefined);
    if (result.value.workflow !== workflow)
      router.replace(studioPath(result.value.workflow, 'source', { file: file.name }));
    return result;
  });

  const ofThisText = rehearsal.trial?.problems ?? (draft ? undefined : problems);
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
            problems={ofThisText?.filter(({ file }) => file === source.name)}
            isReadOnly={!isEditable || save.isPending}
            onSave={() => draft && save.run(draft)}
            onChange={(text) =>
              setDraft(
                text === source.text.replaceAll('\r\n', '\n') ? undefined : { ...(draft ?? source), text },
              )
            }
          />
        ) : (
          <Empty title="There is no such file">Choose one above.</Empty>
        )}
      </div>
      <div className="relative shrink-0 space-y-3 overflow-y-auto border-line bg-sand p-4 max-lg:max-h-[45%] max-lg:border-t lg:w-[28rem] lg:border-l">
        {isEditable ? (
          <div className="flex flex-wrap items-center gap-2">
            <Button onClick={() => rehearsal.run()}>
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
                ? 'Not saved, but kept in this browser. Saving ships it to every open conversation.'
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
        <TrialView workflow={workflow} trial={rehearsal.trial} isOutdated={rehearsal.isOutdated} />
      </div>
    </div>
  );
}
