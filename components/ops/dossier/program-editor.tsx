import { ArrowUp, Plus, Undo2, X } from 'lucide-react';
import type { FormEvent } from 'react';
import { newId, type Send } from '@/components/ops/desk-context';
import { LABEL } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { BOX, Form, TextField } from '@/components/ui/form';
import { usePeople } from '@/components/ui/people';
import { useKeptState } from '@/components/ui/use-kept';
import type { ProgramGoal } from '@/lib/core/goals/events';
import type { Program } from '@/lib/desk/dossier';

type Item = ProgramGoal['items'][number];

/** A new obligation gets a key that nothing has had, so it inherits no progress. */
const fresh = (title: string): Item => ({ key: `added_${newId().split('-')[0]}`, title });

export function ProgramEditor({ program, send }: { program: Program; send: Send }) {
  const { traveler } = usePeople();
  // A draft keeps the version that it began from, so a revision made meanwhile is never overwritten.
  const [draft, setDraft] = useKeptState<Pick<Program, 'version' | 'goals'> | undefined>(
    'program',
    undefined,
  );
  const { version, goals } = draft ?? program;
  const setGoals = (next: ProgramGoal[]) => setDraft({ version, goals: next });
  const has = (goal: string, item: string) =>
    goals.some(({ key, items }) => key === goal && items.some((each) => each.key === item));
  const known = [
    ...program.goals.flatMap((goal) => goal.items.map((item) => ({ goal, item }))),
    ...program.retired,
  ];
  const dropped = known.filter(({ goal, item }) => !has(goal.key, item.key));

  function add({ key, title }: Item, item: Item) {
    const all = goals.some((goal) => goal.key === key) ? goals : [...goals, { key, title, items: [] }];
    setGoals(all.map((goal) => (goal.key === key ? { ...goal, items: [...goal.items, item] } : goal)));
  }

  return (
    <div className="relative flex-1 lg:overflow-y-auto">
      <div className="mx-auto grid max-w-5xl items-start gap-x-8 gap-y-4 p-4 text-sm md:grid-cols-[1fr_20rem]">
        <div className="space-y-2">
          {goals.map((goal, index) => (
            <section
              key={goal.key}
              aria-label={goal.title}
              className="rounded-xl border border-line bg-card px-4 py-2"
            >
              <div className="flex min-h-8 items-center justify-between">
                <h2 className="font-serif text-lg">{goal.title}</h2>
                {index > 0 && (
                  <Button
                    look="quiet"
                    className="min-h-8! px-2!"
                    aria-label={`Move “${goal.title}” up`}
                    onClick={() => setGoals(goals.toSpliced(index, 1).toSpliced(index - 1, 0, goal))}
                  >
                    <ArrowUp />
                  </Button>
                )}
              </div>
              <ul>
                {goal.items.map((item) => (
                  <li key={item.key} className="flex items-center justify-between">
                    {item.title}
                    <Button
                      look="quiet"
                      className="min-h-7! px-2!"
                      aria-label={`Remove “${item.title}”`}
                      onClick={() =>
                        setGoals(
                          goals.with(index, { ...goal, items: goal.items.filter((each) => each !== item) }),
                        )
                      }
                    >
                      <X />
                    </Button>
                  </li>
                ))}
              </ul>
              <Adder
                label={`New item in “${goal.title}”`}
                placeholder="Another item"
                onAdd={(title) => add(goal, fresh(title))}
              />
            </section>
          ))}
          <Adder
            label="New goal"
            placeholder="Another goal"
            onAdd={(title) => setGoals([...goals, { ...fresh(title), items: [] }])}
          />
        </div>
        <div className="space-y-5 md:sticky md:top-4">
          <p className="leading-relaxed text-muted">
            This is version {program.version} of this {traveler}’s checklist. Items that stay keep their
            progress, and a restored item gets it back. The concierge asks about an added item until someone
            says that it is done. A goal with no items is dropped.
          </p>
          {dropped.length > 0 && (
            <div className="space-y-1">
              <h2 className={LABEL}>Off the list</h2>
              {dropped.map(({ goal, item }) => (
                <p key={`${goal.key}.${item.key}`}>
                  <Button look="link" onClick={() => add(goal, item)}>
                    <Undo2 /> Restore “{item.title}”
                  </Button>
                </p>
              ))}
            </div>
          )}
          {draft && (
            <Form
              draftKey="program"
              onDone={() => setDraft(undefined)}
              action={({ reason = '' }) =>
                send({
                  type: 'revise',
                  expectedVersion: version,
                  reason,
                  goals: goals.filter(({ items }) => items.length > 0),
                })
              }
            >
              <TextField
                label="Reason"
                name="reason"
                hint={`The ${traveler} sees this under their checklist.`}
                required
              />
              <div className="flex gap-2">
                <Button type="submit" look="solid">
                  Save the revision
                </Button>
                <Button look="quiet" onClick={() => setDraft(undefined)}>
                  Discard
                </Button>
              </div>
            </Form>
          )}
        </div>
      </div>
    </div>
  );
}

function Adder({
  label,
  placeholder,
  onAdd,
}: {
  label: string;
  placeholder: string;
  onAdd: (title: string) => void;
}) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const title = String(new FormData(event.currentTarget).get('title')).trim();
    if (title) onAdd(title);
    event.currentTarget.reset();
  }
  return (
    <form onSubmit={submit} className="flex gap-2 py-1.5">
      <input
        name="title"
        aria-label={label}
        placeholder={placeholder}
        maxLength={120}
        autoComplete="off"
        className={`${BOX} min-h-8! min-w-0 flex-1 py-0!`}
      />
      <Button type="submit" look="tool">
        <Plus /> Add
      </Button>
    </form>
  );
}
