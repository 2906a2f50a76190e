import Link from 'next/link';

/** A line that takes a detour and carries on. */
export function Mark({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={`shrink-0 ${className}`}>
      <circle cx="16" cy="16" r="16" className="fill-lake" />
      <path
        d="M6 20h5c6 0 9-3 9-6.5 0-2.5-1.8-4-4-4s-4 1.5-4 4c0 3.5 3 6.5 9 6.5h5"
        className="fill-none stroke-on-lake"
        strokeWidth="2"
        strokeLinecap="round"
      />
    </svg>
  );
}

export function Brand({ compact, home = '/' }: { compact?: boolean; home?: string }) {
  return (
    <Link
      href={home}
      prefetch={false}
      className="flex shrink-0 items-center gap-2.5 rounded font-serif text-xl"
    >
      <Mark className="size-8" />
      <span className={compact ? 'max-md:sr-only' : undefined}>Throughline</span>
    </Link>
  );
}
