import type { ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { DeskCommand } from '@/lib/desk/commands';
import type { Send } from './desk-context';
import { Key } from './page-parts';
import { useKeys } from './use-keys';

type Props = Omit<ComponentProps<typeof Button>, 'command'> & {
  send: Send;
  command: DeskCommand;
  shortcut?: string;
};

export function CommandButton({ send, command, shortcut, children, ...props }: Props) {
  const { run, problem } = useAction(send);
  useKeys(shortcut ? { [shortcut]: () => run(command) } : {});
  return (
    <>
      <Button look="tool" {...props} aria-keyshortcuts={shortcut} onClick={() => run(command)}>
        {children}
        {shortcut && <Key>{shortcut}</Key>}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
