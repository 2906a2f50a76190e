import { Button } from '@/components/ui/button';
import { Status } from '@/components/ui/status';
import type { Todo } from '@/lib/core/turns/todo';
import type { OnTap } from './actions';
import { useTap } from './use-tap';

/** The concierge's own list, for a request with several parts. */
export function Todos({ todos, onTap }: { todos: Todo[]; onTap: OnTap }) {
  const { run, notice } = useTap(onTap);
  return (
    <article aria-label="What I’m working on" className="max-w-lg rounded-2xl bg-sand px-4 py-2.5 text-sm">
      <div className="flex items-center justify-between gap-3">
        <h2 className="font-medium">What I’m working on</h2>
        <Button look="link" className="text-xs!" onClick={() => run({ type: 'dismiss-todos' })}>
          Hide
        </Button>
      </div>
      <ul>
        {todos.map(({ text, done }, index) => (
          <li key={index} className="flex items-center justify-between gap-3 py-0.5">
            {text} <Status of={done ? 'done' : 'pending'} />
          </li>
        ))}
      </ul>
      {notice}
    </article>
  );
}
