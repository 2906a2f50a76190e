import {
  Bug,
  CalendarClock,
  CircleCheck,
  CircleHelp,
  Flag,
  type LucideIcon,
  Moon,
  Siren,
  Truck,
  Unplug,
  UserRound,
} from 'lucide-react';
import type { TaskKind } from '@/lib/core/desk/tasks';

export const KINDS: Record<TaskKind, { label: string; icon: LucideIcon }> = {
  trouble: { label: 'Trouble', icon: Siren },
  person: { label: 'People', icon: UserRound },
  flag: { label: 'Flags', icon: Flag },
  supplier: { label: 'Suppliers', icon: Truck },
  question: { label: 'Questions', icon: CircleHelp },
  effect: { label: 'Failures', icon: Unplug },
  fault: { label: 'Workflow faults', icon: Bug },
  'follow-up': { label: 'Follow-ups', icon: CalendarClock },
  ready: { label: 'Ready', icon: CircleCheck },
  quiet: { label: 'Gone quiet', icon: Moon },
};
