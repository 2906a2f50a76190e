import { createContext, type ReactNode, use, useEffect, useId, useRef } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { type Subject, slotOf } from '@/lib/core/undo/edit-history';

export const PanelContext = createContext<{
  selected?: Subject;
  onSelect?: (subject: Subject) => void;
  /** Without it, the panels change nothing themselves. */
  onTap?: OnTap;
  /** False during the first render, when every row is new and none should glow. */
  isShown: { current: boolean };
}>({ isShown: { current: false } });

export function Panel({
  title,
  className = 'lg:min-h-64',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={`flex flex-col overflow-clip rounded-2xl border border-line bg-card ${className}`}
    >
      <h2 id={id} className="px-4 pt-3.5 pb-1.5 font-serif text-lg">
        {title}
      </h2>
      <div className="scroll-shadow relative space-y-2.5 grow overflow-y-auto px-2 pb-3 text-sm">
        {children}
      </div>
    </section>
  );
}

export function Group({ title, note, children }: { title: string; note?: ReactNode; children?: ReactNode }) {
  return (
    <div>
      <div className="flex items-center justify-between gap-2 px-2 py-0.5 text-xs text-muted">
        <h3 className="text-[0.6875rem] font-semibold uppercase tracking-wider">{title}</h3>
        {note}
      </div>
      <ul className="empty:hidden">{children}</ul>
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className="px-2 text-[0.8125rem] leading-snug text-muted">{children}</p>;
}

interface RowProps {
  subject: Subject;
  shows: string;
  children: ReactNode;
  /** What belongs to the row, and has controls of its own. */
  below?: ReactNode;
}

/** Opens its subject's story, and comes into view with a brief glow whenever `shows` changes. */
export function Row({ subject, shows, children, below }: RowProps) {
  const { selected, onSelect, isShown } = use(PanelContext);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!shows || !isShown.current) return;
    button.current?.animate([{ backgroundColor: 'var(--color-glow)', offset: 0 }], 1800);
    button.current?.scrollIntoView({ block: 'nearest' });
  }, [shows, isShown]);
  return (
    <li>
      <button
        ref={button}
        type="button"
        aria-haspopup={onSelect && 'dialog'}
        aria-disabled={!onSelect || undefined}
        aria-expanded={onSelect && selected !== undefined && slotOf(selected) === slotOf(subject)}
        onClick={() => onSelect?.(subject)}
        className="flex min-h-9 w-full flex-wrap items-center justify-between gap-x-2 gap-y-0.5 rounded-lg px-2 py-1 text-left -outline-offset-2 not-aria-disabled:hover:bg-paper aria-disabled:cursor-default aria-expanded:bg-lake-soft lg:min-h-7.5"
      >
        {children}
      </button>
      {below}
    </li>
  );
}

/** A second line in a row. */
export function Detail({ children }: { children: ReactNode }) {
  return <span className="w-full text-xs leading-snug text-muted">{children}</span>;
}
