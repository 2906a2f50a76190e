import { ArrowRight } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Rows, tellChange } from '@/components/ui/rows';
import type { RequestCard } from '@/lib/core/views/request-cards';
import type { ConversationView } from '@/lib/traveler/views';
import type { OnTap } from './actions';
import { Card } from './card';
import { Todos } from './todos';
import { ToolRequest } from './tool-request';
import { useTap } from './use-tap';

/** What is waiting on the traveler's permission, a supplier or the team. It stays in view until it is settled. */
export function Cards({ view, onTap }: { view: ConversationView; onTap: OnTap }) {
  const { requests, toolCards, reviews, teamRequests, todos } = view;
  return (
    <div className="space-y-3 empty:hidden sm:pl-10">
      {todos.length > 0 && <Todos todos={todos} onTap={onTap} />}
      {/* A card that has moved on starts afresh, so that a lost answer to Allow leaves no complaint. */}
      {requests.map(
        (card) =>
          card.stage !== 'confirmed' && (
            <Request key={`${card.approvalId} ${card.stage}`} card={card} onTap={onTap} />
          ),
      )}
      {toolCards.map((card) => (
        <ToolRequest key={`${card.approvalId} ${card.stage}`} card={card} onTap={onTap} />
      ))}
      {reviews.map(({ id, title, text, rows, isKept }) => (
        <Card key={id} title={title} status={isKept ? 'unchanged' : 'checking'}>
          <p className="text-sm text-muted">{text}</p>
          <Rows
            rows={rows.map(({ label, before, after, changes }) => ({
              label,
              entries: changes?.map(tellChange),
              shown: <Change before={before} after={after} />,
            }))}
          />
        </Card>
      ))}
      {teamRequests.map(({ id, title, text }) => (
        <Card key={id} title={title} status="requested">
          <p className="line-clamp-2 text-sm text-muted">“{text}”</p>
        </Card>
      ))}
    </div>
  );
}

function Change({ before, after }: { before?: string; after?: string }) {
  return (
    <span className="inline-flex flex-wrap items-center justify-end gap-x-1.5">
      <span className="font-normal text-muted">
        <span className="sr-only">was </span>
        {before ?? 'Not given'}
      </span>
      <ArrowRight className="size-3.5!" />
      <span className="sr-only"> now </span>
      {after ?? 'Removed'}
    </span>
  );
}

export function Request({ card, onTap }: { card: RequestCard; onTap: OnTap }) {
  const { key, title, recipient, stage, approvalId, rows, note, blockedBy, label, isFinal } = card;
  const { run, notice } = useTap(onTap);
  const decide = (granted: boolean) => run({ type: 'decide-approval', approvalId, granted });
  return (
    <Card title={title} status={stage} label={label}>
      {stage === 'awaiting-permission' ? (
        <>
          <p className="text-sm text-muted">
            May we send {recipient} these details? They get only these and a reference.
          </p>
          <Rows
            rows={rows.map(({ doubt, ...row }) => ({ ...row, note: doubt && `${doubt}, please check` }))}
          />
          {blockedBy && <p className="text-sm font-medium text-amber">{blockedBy}</p>}
          <div className="flex gap-2 py-1">
            <Button look="solid" disabled={blockedBy !== undefined} onClick={() => decide(true)}>
              Allow
            </Button>
            <Button onClick={() => decide(false)}>Don’t send</Button>
          </div>
        </>
      ) : (
        <p className="text-sm text-muted">
          {note}{' '}
          {stage !== 'requested' && !isFinal && (
            <Button look="link" onClick={() => run({ type: 'ask-again', action: key })}>
              Request it again
            </Button>
          )}
        </p>
      )}
      {notice}
    </Card>
  );
}
