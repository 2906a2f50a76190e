import {
  Archive,
  BadgeCheck,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleX,
  Clock,
  Hand,
  Hourglass,
  type LucideIcon,
  MessageSquareQuote,
  MessagesSquare,
  Pencil,
  TriangleAlert,
  UserRound,
  UserRoundSearch,
} from 'lucide-react';
import type { ConversationStatus } from '@/lib/core/desk/status';
import type { Story } from '@/lib/core/views/story';

const TONES = {
  good: 'bg-lake-soft text-lake',
  waiting: 'bg-amber-soft text-amber',
  plain: 'bg-sand text-muted',
};

export type StatusName = Story['status'] | ConversationStatus | 'unchanged';

const STATUSES: Record<StatusName, [word: string, icon: LucideIcon, tone: keyof typeof TONES]> = {
  pending: ['To do', Circle, 'plain'],
  done: ['Done', CircleCheck, 'good'],
  deferred: ['Later', Clock, 'waiting'],
  declined: ['Declined', CircleX, 'plain'],
  inapplicable: ['Not needed', CircleMinus, 'plain'],
  retired: ['Off the list', CircleMinus, 'plain'],
  'awaiting-permission': ['Needs an OK', Hand, 'waiting'],
  refused: ['Not sent', CircleX, 'plain'],
  requested: ['Requested', Hourglass, 'waiting'],
  failed: ['Turned down', TriangleAlert, 'waiting'],
  confirmed: ['Confirmed', BadgeCheck, 'good'],
  checking: ['Being checked', UserRoundSearch, 'waiting'],
  unchanged: ['Not changed', TriangleAlert, 'waiting'],
  planning: ['Planning', MessagesSquare, 'plain'],
  ready: ['Ready', CircleCheck, 'good'],
  'taken-over': ['With a person', UserRound, 'waiting'],
  closed: ['Closed', Archive, 'plain'],
  cancelled: ['Cancelled', CircleX, 'plain'],
  empty: ['Not given', CircleDashed, 'plain'],
  filled: ['Saved', CircleCheck, 'good'],
  held: ['Held', CirclePause, 'waiting'],
  invalid: ['Needs a new answer', TriangleAlert, 'waiting'],
  tentative: ['Pencilled in', Pencil, 'waiting'],
  stated: ['Stated', MessageSquareQuote, 'good'],
  verified: ['Verified', BadgeCheck, 'good'],
};

/** Always a word and an icon, never colour alone. `label` is a workflow's own word. */
export function Status({ of, label }: { of: StatusName; label?: string }) {
  const [word, Icon, tone] = STATUSES[of];
  const look = of === 'pending' ? 'text-muted' : TONES[tone];
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium ${look}`}
    >
      <Icon className="size-3.5!" />
      {label ?? word}
    </span>
  );
}

export const wordOf = (status: StatusName) => STATUSES[status][0];
