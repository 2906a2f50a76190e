'use client';

import { TriangleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from './button';
import { arrivalByUpdate } from './update';
import { takeOverKept } from './use-kept';

/** On every page. A reload straight after a press of Save would otherwise look like success. */
export function UpdateNotice() {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    takeOverKept();
    setIsShown(arrivalByUpdate()?.sequel === 'dropped');
  }, []);
  // Once they carry on, it would seem to speak of their next step.
  useEffect(() => {
    if (!isShown) return;
    const shown = new AbortController();
    for (const type of ['click', 'submit'])
      addEventListener(type, () => setIsShown(false), { signal: shown.signal });
    return () => shown.abort();
  }, [isShown]);

  if (!isShown) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-4 top-16 z-20 mx-auto flex w-fit items-center gap-2 rounded-2xl border border-line bg-amber-soft py-1.5 pr-1.5 pl-4 text-sm shadow-lg"
    >
      <TriangleAlert className="text-amber" />
      This page had to be updated, so your last step didn’t go through. Please try it again.
      <Button look="quiet" aria-label="Dismiss" onClick={() => setIsShown(false)}>
        <X />
      </Button>
    </div>
  );
}
