import { Button } from '@/components/ui/button';
import { Rows } from '@/components/ui/rows';
import type { StatusName } from '@/components/ui/status';
import type { ToolCard } from '@/lib/core/views/tool-cards';
import type { OnTap } from './actions';
import { Card } from './card';
import { useTap } from './use-tap';

const STATUSES: Record<ToolCard['stage'], { status: StatusName; label?: string }> = {
  'awaiting-permission': { status: 'awaiting-permission' },
  running: { status: 'requested', label: 'Under way' },
  ran: { status: 'done', label: 'Finished' },
  unconfirmed: { status: 'failed', label: 'Not confirmed' },
  'given-up': { status: 'failed', label: 'Not confirmed' },
  'not-run': { status: 'refused', label: 'Not done' },
  refused: { status: 'refused', label: 'Not done' },
  withdrawn: { status: 'refused', label: 'Not done' },
};

export function ToolRequest({ card, onTap }: { card: ToolCard; onTap: OnTap }) {
  const { approvalId, title, stage, rows, note, warning, blockedBy } = card;
  const { run, notice } = useTap(onTap);
  const decide = (granted: boolean) => run({ type: 'decide-approval', approvalId, granted });
  const question = rows.length > 0 ? 'May we do this, with exactly these details?' : 'May we do this?';
  const isAsking = stage === 'awaiting-permission' && !blockedBy;
  return (
    <Card title={title} {...STATUSES[stage]}>
      <p className="text-sm text-muted wrap-anywhere">{isAsking ? question : (blockedBy ?? note)}</p>
      <div className="whitespace-pre-wrap wrap-anywhere">
        <Rows rows={rows} />
      </div>
      {warning && <p className="text-sm font-medium text-amber">{warning}</p>}
      {isAsking && (
        <div className="flex gap-2 py-1">
          <Button look="solid" onClick={() => decide(true)}>
            Allow
          </Button>
          <Button onClick={() => decide(false)}>Don’t allow</Button>
        </div>
      )}
      {notice}
    </Card>
  );
}
