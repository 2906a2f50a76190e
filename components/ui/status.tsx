import {
  BadgeCheck,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleX,
  Clock,
  type LucideIcon,
  MessageSquareQuote,
  Pencil,
  TriangleAlert,
} from 'lucide-react';
import type { Story } from '@/lib/core/views/story';

const TONES = {
  good: 'bg-lake-soft text-lake',
  waiting: 'bg-amber-soft text-amber',
  plain: 'bg-sand text-muted',
};

const STATUSES: Record<Story['status'], [word: string, icon: LucideIcon, tone: keyof typeof TONES]> = {
  pending: ['To do', Circle, 'plain'],
  done: ['Done', CircleCheck, 'good'],
  deferred: ['Later', Clock, 'waiting'],
  declined: ['Declined', CircleX, 'plain'],
  inapplicable: ['Not needed', CircleMinus, 'plain'],
  retired: ['Off the list', CircleMinus, 'plain'],
  empty: ['Not given', CircleDashed, 'plain'],
  filled: ['Saved', CircleCheck, 'good'],
  held: ['Held', CirclePause, 'waiting'],
  invalid: ['Needs a new answer', TriangleAlert, 'waiting'],
  tentative: ['Pencilled in', Pencil, 'waiting'],
  stated: ['Stated', MessageSquareQuote, 'good'],
  verified: ['Verified', BadgeCheck, 'good'],
};

/** Always a word and an icon, never colour alone. */
export function Status({ of }: { of: Story['status'] }) {
  const [word, Icon, tone] = STATUSES[of];
  const look = of === 'pending' ? 'text-muted' : TONES[tone];
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium ${look}`}
    >
      <Icon className="size-3.5!" />
      {word}
    </span>
  );
}
