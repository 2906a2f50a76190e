import type { ReactNode } from 'react';
import { Brand } from './brand';

/** A whole page that says what happened, and offers the way on. */
export function DeadEnd({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-start justify-center gap-5 px-6 py-10 widget:min-h-full">
      <Brand />
      <h1 className="font-serif text-3xl">{title}</h1>
      <p className="leading-relaxed text-muted">{text}</p>
      {children}
    </main>
  );
}
