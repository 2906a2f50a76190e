import { CommandButton } from '@/components/ops/command-button';
import type { Send } from '@/components/ops/desk-context';
import { HandBack } from '@/components/ops/thread/hand-back';
import { usePeople } from '@/components/ui/people';
import { Rows } from '@/components/ui/rows';
import { capitalise, listOf } from '@/lib/core/base/prose';
import type { TaskCase } from '@/lib/core/views/task-case';
import type { OpenTask } from '@/lib/desk/queue';
import { type Choosing, Decision, type Way } from './decision';

interface Props {
  open: OpenTask;
  body: Exclude<TaskCase, { type: 'flag' | 'settled' }>;
  send: Send;
  choosing: Choosing;
}

const TEXT = 'text-sm leading-relaxed';
const WARNING = `rounded-xl bg-amber-soft p-3 ${TEXT}`;
const CARD = 'rounded-xl border border-line bg-card px-4 py-2';
const BUTTONS = 'flex flex-wrap items-center gap-2';

function Reach({ ways }: { ways: string[] }) {
  return (
    <p className={`${TEXT} wrap-anywhere`}>
      {ways.length > 0
        ? `Reach them at ${listOf(ways, 'or')}.`
        : 'They have left no way to reach them but this chat.'}
    </p>
  );
}

export function OtherCase({ open: { key, detail, thread, header }, body, send, choosing }: Props) {
  const { traveler } = usePeople();
  const whoReads = `The ${traveler} reads this.`;
  const answer =
    (outcome: 'success' | 'failure'): Way['act'] =>
    (response) =>
      send({ type: 'resolve-request', inboxId: key, outcome, response });
  const turnDown = { label: 'Why not', hint: whoReads, isOptional: true };

  switch (body.type) {
    case 'supplier': {
      const { recipient, rows, note, labels } = body.card;
      return (
        <>
          <p className={TEXT}>
            {body.viaWebhook
              ? `This goes to ${recipient} by webhook. ${note} Record their answer if you get it another way.`
              : `The ${traveler} has allowed these details to go to ${recipient}. Pass them on, and record the answer.`}
          </p>
          {body.isUndelivered && (
            <p className={WARNING}>The webhook was not delivered, so {recipient} may know nothing of this.</p>
          )}
          {body.evidence && (
            <p className={WARNING}>
              Someone has added the verified fact “{body.evidence}”. It completes nothing while this request
              is open, so record the answer below.
            </p>
          )}
          {body.isChanged && (
            <p className={WARNING}>
              The {traveler} has changed this since. Settle its flag before you pass anything on.
            </p>
          )}
          <div className={CARD}>
            <Rows rows={rows} />
          </div>
          <Decision
            choosing={choosing}
            ways={[
              {
                label: labels.confirmed ?? `${capitalise(recipient)} confirmed it`,
                words: {
                  label: 'Their confirmation',
                  hint: `Such as a reference. It becomes verified evidence. ${whoReads}`,
                },
                act: answer('success'),
              },
              { label: labels.failed ?? 'They can’t do it', words: turnDown, act: answer('failure') },
            ]}
          />
        </>
      );
    }
    case 'question':
    case 'person':
      return (
        <>
          <blockquote dir="auto" className={`${CARD} whitespace-pre-wrap py-3! font-serif text-lg`}>
            “{body.text}”
          </blockquote>
          {body.type === 'person' && <Reach ways={body.reachAt} />}
          {body.type === 'person' && (
            <div className={BUTTONS}>
              <CommandButton send={send} shortcut="Alt+T" command={{ type: 'take-over' }}>
                Take over the chat
              </CommandButton>
            </div>
          )}
          <Decision
            choosing={choosing}
            ways={[
              {
                label: 'Send an answer',
                words: {
                  label: 'Your answer',
                  hint: 'The concierge passes it on word for word, and carries on.',
                },
                act: answer('success'),
              },
              { label: 'We can’t help', words: turnDown, act: answer('failure') },
            ]}
          />
        </>
      );
    case 'ready':
    case 'quiet':
      return (
        <>
          <p className={TEXT}>
            {body.type === 'ready'
              ? `The concierge has all that it needs for this ${header.noun}. Take it from here, and mark this as done.`
              : `The ${traveler} stopped before the ${header.noun} was ready. This leaves the queue by itself if they come back.`}
          </p>
          <Reach ways={body.reachAt} />
          <div className={BUTTONS}>
            <CommandButton send={send} shortcut="Alt+A" command={{ type: 'finish-task', task: key }}>
              Mark as done
            </CommandButton>
          </div>
          {body.rows.length > 0 && (
            <div className={`${CARD} wrap-anywhere`}>
              <Rows rows={body.rows} />
            </div>
          )}
        </>
      );
    case 'takeover':
      return (
        <>
          <p className={TEXT}>
            {thread.takeover?.name} has taken over, and the concierge is silent. At hand-back it reads and
            answers what the {traveler} has written since the last reply. Enter any earlier answers in the
            conversation’s panels.
          </p>
          <div className={BUTTONS}>
            <HandBack thread={thread} send={send} hasKey />
          </div>
        </>
      );
    case 'effect':
      return (
        <>
          <p className={TEXT}>
            It failed {body.attempts === 1 ? 'once' : `${body.attempts} times`}, and is no longer being tried.
            {body.isEmail
              ? ' If it did arrive, a retry sends a second copy.'
              : body.toolRows
                ? ' It may have done its work all the same, so find out first: a retry runs it again.'
                : ' A retry is marked as the same request, so that it is not acted on twice.'}
          </p>
          {body.toolRows && (
            <div className={`${CARD} whitespace-pre-wrap wrap-anywhere`}>
              <Rows rows={body.toolRows} />
            </div>
          )}
          <p className={`${CARD} font-mono text-sm`}>{body.error}</p>
          <div className={BUTTONS}>
            <CommandButton send={send} shortcut="Alt+A" command={{ type: 'retry-effect', effectId: key }}>
              Retry
            </CommandButton>
            {body.canDrop && (
              <CommandButton send={send} command={{ type: 'drop-effect', effectId: key }}>
                Give up on it
              </CommandButton>
            )}
          </div>
        </>
      );
    case 'fault':
      return (
        <>
          <p className={TEXT}>
            {body.isBlocking
              ? 'Part of the workflow fails on this conversation’s answers. They are still saved, but its checklist doesn’t move and no new request can be sent. It carries on by itself once the workflow is mended, or the answer is changed.'
              : `Part of the workflow failed in this conversation. If it was checking an answer, that answer was refused, and the ${traveler} was told.`}{' '}
            Pass these details to whoever looks after the workflow.
          </p>
          <div className={`${CARD} wrap-anywhere`}>
            <Rows rows={body.rows} />
          </div>
          <div className={BUTTONS}>
            <CommandButton send={send} shortcut="Alt+A" command={{ type: 'close-fault', path: body.path }}>
              {body.isBlocking ? 'Try it again' : 'Close it'}
            </CommandButton>
            <CommandButton send={send} command={{ type: 'close-fault', path: body.path, everywhere: true }}>
              Do so in every conversation that has it
            </CommandButton>
          </div>
        </>
      );
    case 'follow-up':
      return (
        <>
          <p className={TEXT}>
            The {traveler} put this off. {detail}. If you have it already, enter it in the conversation’s
            panels.
          </p>
          <div className={BUTTONS}>
            <CommandButton send={send} shortcut="Alt+A" command={{ type: 'remind', item: body.item }}>
              Remind them, and snooze a day
            </CommandButton>
          </div>
        </>
      );
  }
}
