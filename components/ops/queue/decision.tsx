import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Key, LABEL } from '@/components/ops/page-parts';
import { useKeys } from '@/components/ops/use-keys';
import { Button } from '@/components/ui/button';
import { sendOnCtrlEnter, TO_SEND } from '@/components/ui/enter-key';
import { Form, Labelled, TextField, type Values } from '@/components/ui/form';
import { useKept } from '@/components/ui/use-kept';
import type { Result } from '@/lib/core/base/refusal';

export interface Way {
  label: string;
  /** What the text is for. `isPrivate` means that the traveler won't read it. */
  words: { label: string; hint: string; isOptional?: boolean; isPrivate?: boolean };
  extra?: ReactNode;
  act: (words: string, values: Values) => Promise<Result<unknown>>;
}

/** Which way is chosen, until it has been recorded. */
export type Choosing = [index: number | undefined, setIndex: (index: number | undefined) => void];

/** A digit chooses a way, some text goes with it, and a key records it. */
export function Decision({ ways, choosing: [index, setIndex] }: { ways: Way[]; choosing: Choosing }) {
  const details = useRef<HTMLDivElement>(null);
  const way = index === undefined ? undefined : ways[index];
  useKept(
    'way',
    () => way?.label,
    (label) => {
      const kept = ways.findIndex((each) => each.label === label);
      if (kept >= 0) setIndex(kept);
    },
  );

  function chooseByKey(chosen: number) {
    flushSync(() => setIndex(chosen));
    details.current?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }
  useKeys(Object.fromEntries(ways.map((_, each) => [each + 1, () => chooseByKey(each)])));

  return (
    <div className="space-y-4">
      <fieldset className="grid gap-2 sm:grid-cols-2">
        <legend className={`mb-2 ${LABEL}`}>Decide</legend>
        {ways.map(({ label }, each) => (
          <label
            key={label}
            className="flex min-h-10 cursor-pointer items-center gap-2.5 rounded-lg border border-line bg-card px-3 py-1.5 text-sm hover:border-lake has-checked:border-lake has-checked:bg-lake-soft"
          >
            <input
              type="radio"
              name="way"
              checked={each === index}
              onChange={() => setIndex(each)}
              aria-keyshortcuts={String(each + 1)}
              className="size-4 shrink-0 accent-lake"
            />
            <span className="flex-1">{label}</span>
            <Key>{String(each + 1)}</Key>
          </label>
        ))}
      </fieldset>
      {way && (
        <Form
          action={({ words = '', ...values }) => way.act(words, values)}
          draftKey={`way:${way.label}`}
          onDone={() => setIndex(undefined)}
        >
          <div ref={details} className="space-y-3">
            {way.extra}
            {/* Words for the record must not slip into a message to the traveler. */}
            <Words key={way.words.label} {...way.words} />
          </div>
          <Button type="submit" look="solid">
            Confirm
          </Button>
        </Form>
      )}
    </div>
  );
}

function Words({ label, hint, isOptional, isPrivate }: Way['words']) {
  const box = { name: 'words', dir: 'auto', required: !isOptional };
  if (isPrivate) return <TextField {...box} label={label} hint={hint} />;
  return (
    <Labelled label={label} hint={`${hint} ${TO_SEND}`}>
      {(own) => <textarea {...own} {...box} rows={2} onKeyDown={sendOnCtrlEnter} />}
    </Labelled>
  );
}
