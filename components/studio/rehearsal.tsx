import Link from 'next/link';
import { useState } from 'react';
import { conversationPath } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Finding } from '@/lib/server/definitions/rehearsal';
import type { SourceFile } from '@/lib/studio/source-files';
import type { StudioView, Trial } from '@/lib/studio/studio';
import type { StudioActions } from './actions';
import { Problems } from './problems';

const A_PAGE = 20;
const GRAVE: Finding['kind'][] = ['lost', 'error', 'stranded', 'unflagged', 'orphaned'];

/** A trial speaks only for the text that it was given, so it is withheld once the draft or any file differs. */
export function useTrial(
  { key: workflow, revision }: StudioView,
  rehearse: StudioActions['rehearseEdit'],
  draft?: SourceFile,
) {
  const subject = JSON.stringify([revision, draft?.name, draft?.text]);
  const [last, setLast] = useState<{ subject: string; trial: Trial }>();
  const action = useAction<void>(async () => {
    setLast(undefined);
    const result = await rehearse({ workflow, draft });
    if (result.ok) setLast({ subject, trial: result.value });
    return result;
  });
  const isOutdated = last !== undefined && last.subject !== subject;
  return { ...action, trial: isOutdated ? undefined : last?.trial, isOutdated };
}

export function RehearsalPane({
  studio,
  isEditable,
  rehearse,
}: {
  studio: StudioView;
  isEditable: boolean;
  rehearse: StudioActions['rehearseEdit'];
}) {
  const { run, isPending, problem, trial, isOutdated } = useTrial(studio, rehearse);
  return (
    <div className="relative flex-1 overflow-y-auto">
      <div className="mx-auto max-w-4xl space-y-4 p-4 text-sm">
        <p className="leading-relaxed text-muted">
          A rehearsal runs the files, as they are on disk, over every stored conversation. It calls no model,
          sends nothing and saves nothing.
          {isEditable && ' Here a saved edit ships at once, so rehearse it under Source before you save.'}
        </p>
        <Button look="solid" onClick={() => run()}>
          {isPending ? 'Rehearsing…' : 'Rehearse the files'}
        </Button>
        <Problem>{problem}</Problem>
        <TrialView workflow={studio.key} trial={trial} isOutdated={isOutdated} />
      </div>
    </div>
  );
}

export function TrialView({
  workflow,
  trial,
  isOutdated,
}: {
  workflow: string;
  trial?: Trial;
  isOutdated: boolean;
}) {
  const { problems = [], rehearsal } = trial ?? {};
  return (
    <section aria-label="Rehearsal" aria-live="polite" className="space-y-3 text-sm">
      {isOutdated && <p className="text-muted">The source has changed since the last rehearsal.</p>}
      <Problems workflow={workflow} problems={problems} />
      {rehearsal && (
        <>
          <p className="text-muted">Against {rehearsal.replayed}</p>
          <p className="font-serif text-xl leading-snug">{rehearsal.summary}</p>
          {rehearsal.findings.map((finding) => (
            <FindingView key={finding.kind} {...finding} />
          ))}
        </>
      )}
    </section>
  );
}

function FindingView({ kind, text, conversations }: Finding) {
  const [limit, setLimit] = useState(A_PAGE);
  const isGrave = GRAVE.includes(kind);
  return (
    <details open={isGrave} className="rounded-xl border border-line bg-card">
      <summary className={`cursor-pointer rounded-xl px-4 py-2 font-medium ${isGrave ? 'text-danger' : ''}`}>
        {text}
      </summary>
      <ul className="space-y-1 border-t border-line px-4 py-2">
        {kind === 'lost' && (
          <li className="text-muted">
            No field is left for these, so they are only held. If one was renamed, give it renamedFrom.
          </li>
        )}
        {kind === 'stranded' && (
          <li className="text-muted">
            No workflow has the id that these are stored under. They are kept, and come back with that id.
          </li>
        )}
        {conversations.slice(0, limit).map(({ id, reference, details }) => (
          <li key={id} className="flex gap-3 leading-6">
            <Link
              href={conversationPath(id)}
              target="_blank"
              prefetch={false}
              className="shrink-0 font-mono text-xs leading-6 text-lake underline"
            >
              {reference}
            </Link>
            {details.join('; ')}
          </li>
        ))}
        {conversations.length > limit && (
          <li>
            <Button look="link" onClick={() => setLimit(limit * 5)}>
              Show more of the {conversations.length}
            </Button>
          </li>
        )}
      </ul>
    </details>
  );
}
