import type { ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { Action } from './frame';

export function ActionButton({ act, ...props }: ComponentProps<typeof Button> & { act: Action<void> }) {
  const { run, problem, isPending } = useAction(act);
  return (
    <>
      <Button look="tool" aria-busy={isPending} {...props} onClick={() => run()} />
      <Problem>{problem}</Problem>
    </>
  );
}
