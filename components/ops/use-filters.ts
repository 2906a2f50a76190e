import { useRouter } from 'next/navigation';
import { type FormEvent, useEffect, useRef } from 'react';
import { hrefOf } from './page-parts';

const TYPING_MS = 200;

/** The address holds the filters, so a view can be shared, reloaded and gone back to. `box` is for the search box. */
export function useFilters(path: string, filters: Record<string, string>) {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    if (location.hash === '#search') box.current?.focus();
    return () => clearTimeout(timer.current);
  }, []);

  // The address also changes by links and the back button. What is being typed is newer than it.
  const given = new URLSearchParams(filters).toString();
  useEffect(() => {
    for (const [name, value] of new URLSearchParams(given)) {
      const control = form.current?.elements.namedItem(name);
      if (control && control !== document.activeElement && 'value' in control) control.value = value;
    }
  }, [given]);

  function apply(event: FormEvent<HTMLFormElement>, ms: number) {
    const values = [...new FormData(event.currentTarget)].map(([name, value]) => [
      name,
      String(value).trim(),
    ]);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => router.replace(hrefOf(path, Object.fromEntries(values))), ms);
  }

  /** Leaving the box lets j and k move through what was found. */
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    apply(event, 0);
    box.current?.blur();
  }

  const onChange = (event: FormEvent<HTMLFormElement>) => apply(event, TYPING_MS);
  return { form: { ref: form, onChange, onSubmit: submit }, box };
}
