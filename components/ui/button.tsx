'use client';

import type { ComponentProps } from 'react';

const LOOKS = {
  solid:
    'min-h-10 rounded-full bg-lake px-4 text-on-lake hover:opacity-90 disabled:cursor-not-allowed disabled:opacity-50',
  chip: 'min-h-10 rounded-full border border-lake/45 bg-card px-4 text-lake hover:bg-lake-soft',
  quiet: 'min-h-10 rounded-full px-3 text-muted hover:bg-sand hover:text-ink',
  tool: 'min-h-8 shrink-0 rounded-lg border border-line bg-card px-2.5 hover:border-lake',
  danger: 'min-h-10 rounded-full bg-danger px-4 text-on-lake hover:opacity-90',
  link: 'min-h-6 rounded text-lake underline-offset-2 hover:underline',
  bare: '',
};

/** Also for a link that should look like a button. */
export function buttonClasses(look: keyof typeof LOOKS): string {
  const shared = look === 'bare' ? '' : 'inline-flex items-center justify-center gap-1.5 text-sm font-medium';
  return `transition-colors ${shared} ${LOOKS[look]}`;
}

export function Button({
  look = 'chip',
  className = '',
  onClick,
  ...props
}: ComponentProps<'button'> & { look?: keyof typeof LOOKS }) {
  return (
    <button
      type="button"
      {...props}
      className={`${buttonClasses(look)} ${className}`}
      // The second half of a double click would land on whatever took this button's place.
      onClick={(event) => (event.detail < 2 ? onClick?.(event) : event.preventDefault())}
    />
  );
}
