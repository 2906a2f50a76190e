import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { Empty } from '@/components/ops/page-parts';
import { ThreadView } from '@/components/ops/thread/thread-view';
import { useKeys } from '@/components/ops/use-keys';
import { PanelsView } from '@/components/panels/panels';
import { Button } from '@/components/ui/button';
import { read } from '@/components/ui/read';
import { Status } from '@/components/ui/status';
import type { Moment } from '@/lib/desk/dossier';

const reveal = (element: HTMLElement | null) => {
  const list = element?.closest('ol');
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
};

/** The state as it stood after any event. It follows the present until the scrubber is moved. */
export function Timeline({ path, version }: { path: string; version: number }) {
  const [chosen, setChosen] = useState<number>();
  const at = chosen ?? version;
  const goTo = (sequence: number) => setChosen(sequence >= version ? undefined : Math.max(sequence, 1));
  useKeys({ j: () => goTo(at + 1), k: () => goTo(at - 1) });
  const { data: moment, isPending } = useQuery({
    queryKey: [path, 'moment', at],
    queryFn: ({ signal }) => read<Moment>(`${path}/moment?at=${at}`, signal),
    placeholderData: keepPreviousData,
  });
  if (!moment)
    return (
      <Empty title={isPending ? 'Loading…' : 'The timeline could not be loaded'}>
        {!isPending && 'Reload the page to try again.'}
      </Empty>
    );
  const { nearby, status, program, flags, panels, thread } = moment;

  return (
    <>
      <div className="space-y-1.5 border-b border-line bg-card px-4 py-2.5 text-sm">
        <div className="flex items-center gap-4">
          <input
            type="range"
            aria-label="Event"
            min={1}
            max={version}
            value={at}
            onChange={({ target }) => goTo(target.valueAsNumber)}
            className="h-6 min-w-0 flex-1 accent-lake"
          />
          <span className="shrink-0 text-right tabular-nums sm:w-32">
            Event {at} of {version}
          </span>
          <Button look="tool" onClick={() => goTo(version)}>
            Now
          </Button>
        </div>
        <p role="status" className="flex flex-wrap items-center gap-x-4 gap-y-1 text-muted">
          <Status of={status} />
          {program.version > 0 && (
            <span>
              Program version {program.version}: {program.reason}
            </span>
          )}
          {flags.map(({ title, detail }) => (
            <span key={title} className="flex items-center gap-1 text-amber">
              <Flag className="size-3.5!" /> {title}: {detail}
            </span>
          ))}
        </p>
      </div>
      <div className="min-h-0 flex-1 max-lg:contents lg:flex">
        <ol
          aria-label="Events"
          className="relative min-w-0 overflow-y-auto text-sm max-lg:h-72 max-lg:shrink-0 lg:flex-1"
        >
          {nearby.map(({ sequence, when, who, text, isMinor }) => (
            <li key={sequence} ref={sequence === moment.at ? reveal : undefined}>
              <Button
                look="bare"
                aria-current={sequence === moment.at || undefined}
                onClick={() => goTo(sequence)}
                className={`flex w-full gap-3 border-l-2 px-3 py-1 text-left -outline-offset-2 hover:bg-card aria-[current]:bg-lake-soft ${sequence <= moment.at ? 'border-lake' : 'border-transparent'}`}
              >
                <span className="w-7 shrink-0 pt-0.5 text-right text-xs tabular-nums text-muted">
                  {sequence}
                </span>
                {isMinor ? (
                  <span className="pt-0.5 text-xs text-muted first-letter:uppercase">{text}</span>
                ) : (
                  <span className="min-w-0">
                    <span className="line-clamp-2">{text}</span>
                    <span className="text-xs text-muted">
                      {who} · {when}
                    </span>
                  </span>
                )}
              </Button>
            </li>
          ))}
        </ol>
        <section
          aria-label="The chat then"
          className="flex min-w-0 flex-1 flex-col border-l border-line max-xl:hidden"
        >
          <ThreadView
            thread={thread}
            earlier={<span className="text-muted">Move back to see earlier messages.</span>}
          />
        </section>
        <section
          aria-label="The panels then"
          className="shrink-0 border-line bg-sand p-3 lg:w-[36rem] lg:overflow-y-auto lg:border-l xl:w-[39rem]"
        >
          <PanelsView panels={panels} />
        </section>
      </div>
    </>
  );
}
