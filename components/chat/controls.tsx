import { Check } from 'lucide-react';
import { FileAnswer } from '@/components/files/file-answer';
import { NewEntry } from '@/components/panels/new-entry';
import { Button } from '@/components/ui/button';
import { ValueInput } from '@/components/ui/value-input';
import type { Decision } from '@/lib/core/goals/events';
import type { Controls } from '@/lib/core/views/controls';
import type { OnTap } from './actions';
import { FileCardView } from './file-card';
import { useTap } from './use-tap';

/** The composer is already a box for these. */
const TYPED = ['text', 'email', 'tel'];

/** What can be tapped in answer to the open question. */
export function ControlsView({
  controls,
  isAsked,
  onTap,
}: {
  controls: Controls;
  isAsked: boolean;
  onTap: OnTap;
}) {
  const { run, notice, isPending } = useTap(onTap);
  const { question, input, entry, wayOut, proposal, flag, confirm, wrong = [], isLoneOffer, item } = controls;
  const answer = (text: string) => input && run({ type: 'answer', field: input.field, text });
  const decide = (decision: Decision) => item && run({ type: 'decide', item: item.address, decision });
  const dismiss = () => run({ type: 'dismiss', question });
  const choices =
    input?.choices.filter(
      ({ value, description, unmet }) => description || unmet || value !== proposal?.value,
    ) ?? [];

  const yes = confirm?.yes && (
    <Button look="solid" onClick={() => run({ type: 'confirm', question })}>
      <Check /> {confirm.yes}
    </Button>
  );
  const no = confirm?.no && <Button onClick={dismiss}>{confirm.no}</Button>;

  if (controls.fileCard)
    return (
      <div aria-busy={isPending} className="space-y-2 sm:pl-10">
        <FileCardView card={controls.fileCard}>
          {yes}
          {no}
        </FileCardView>
        {notice}
      </div>
    );
  return (
    <fieldset aria-busy={isPending} className="min-w-0 space-y-2 sm:pl-10">
      <legend className={isAsked ? 'sr-only' : 'mb-3 leading-relaxed'}>{question}</legend>
      <div className="flex flex-wrap items-center gap-2">
        {flag && (
          <>
            <Button
              look="solid"
              onClick={() => run({ type: 'resolve-flag', flagId: flag.id, resolution: 'accept' })}
            >
              {flag.accept}
            </Button>
            <Button onClick={() => run({ type: 'resolve-flag', flagId: flag.id, resolution: 'keep' })}>
              {flag.keep}
            </Button>
          </>
        )}
        {yes}
        {wrong.map(({ field, label }) => (
          <Button key={field} onClick={() => run({ type: 'retract', field })}>
            Change the {label}
          </Button>
        ))}
        {proposal && (
          <Button look="solid" onClick={() => answer(proposal.value)}>
            <Check /> Yes, {proposal.label}
          </Button>
        )}
        {input?.files && <FileAnswer input={input} onTap={run} />}
        {input && !input.files && !TYPED.includes(input.box?.type ?? '') && (
          <ValueInput input={{ ...input, choices }} draftKey={`control:${input.field}`} onSubmit={answer} />
        )}
        {entry && <NewEntry form={entry} draftKey={`control:${entry.field}`} onTap={onTap} />}
        {wayOut && (
          <Button onClick={() => run({ type: 'answer', field: wayOut.field, text: wayOut.value })}>
            {wayOut.label}
          </Button>
        )}
        {no}
        {item?.canComplete && <Button onClick={() => decide('done')}>Done</Button>}
        <span className="flex">
          {item?.canDefer && (
            <Button look="quiet" onClick={() => decide('deferred')}>
              Later
            </Button>
          )}
          {(isLoneOffer || item?.canDecline) && (
            <Button look="quiet" onClick={isLoneOffer ? dismiss : () => decide('declined')}>
              No thanks{' '}
            </Button>
          )}
        </span>
      </div>
      {notice}
    </fieldset>
  );
}
