import { useState } from 'react';
import { LABEL } from '@/components/ops/page-parts';
import type { Diagram } from '@/lib/core/analysis/diagram';
import { layOut, type Placed } from './diagram-layout';

type Edge = Diagram['edges'][number];

/** Shown only for the chosen node, as all of them together would hide the rest. */
const ON_REQUEST: Edge['verb'][] = ['decides', 'feeds', 'goes into'];

const STROKES: Record<Edge['verb'], string> = {
  satisfies: 'stroke-lake',
  completes: 'stroke-lake',
  verifies: 'stroke-lake',
  feeds: 'stroke-lake',
  prepares: 'stroke-amber',
  shares: 'stroke-amber',
  'goes into': 'stroke-ink',
  decides: 'stroke-muted [stroke-dasharray:4_4]',
};

const LEGEND = [
  ['satisfies', 'Satisfies or feeds'],
  ['prepares', 'Shares or prepares'],
  ['goes into', 'Goes into a derived value'],
  ['decides', 'Is read by a condition'],
] as const;

export function DiagramView({ diagram }: { diagram: Diagram }) {
  const [hovered, setHovered] = useState<string>();
  const [pinned, setPinned] = useState<string>();
  const { width, height, columns, places } = layOut(diagram);
  const chosen = hovered ?? pinned;
  const touches = ({ from, to }: Edge, id = chosen) => from === id || to === id;
  const related = new Set(
    diagram.edges.filter((edge) => touches(edge)).flatMap(({ from, to }) => [from, to]),
  );
  const inWords = (id: string) =>
    diagram.edges
      .filter(({ from }) => from === id)
      .map(({ verb, to }) => `It ${verb} ${places.get(to)?.node.label}.`)
      .join(' ');

  return (
    <section aria-label="Diagram" className="relative flex-1 overflow-auto p-4">
      <ul className="sticky left-0 mb-4 flex flex-wrap justify-center gap-x-5 gap-y-1 text-xs text-muted">
        {LEGEND.map(([verb, meaning]) => (
          <li key={verb} className="flex items-center gap-1.5">
            <svg aria-hidden width="24" height="4">
              <path d="M0 2H24" strokeWidth="2" className={STROKES[verb]} />
            </svg>
            {meaning}
          </li>
        ))}
        <li>Choose a row to see all its links.</li>
      </ul>
      <div className="relative mx-auto" style={{ width, height }}>
        <svg
          aria-hidden
          width={width}
          height={height}
          className="absolute inset-0 overflow-visible fill-none"
        >
          <marker
            id="arrow"
            viewBox="0 0 6 6"
            refX="5"
            refY="3"
            markerWidth="5"
            markerHeight="5"
            orient="auto"
          >
            <path d="M0 0L6 3L0 6z" fill="context-stroke" />
          </marker>
          {diagram.edges.map((edge) => {
            const [from, to] = [places.get(edge.from), places.get(edge.to)];
            if (!from || !to || (ON_REQUEST.includes(edge.verb) && !touches(edge))) return null;
            const look = `${STROKES[edge.verb]} ${chosen && !touches(edge) ? 'opacity-15' : ''}`;
            return (
              <path
                key={JSON.stringify(edge)}
                d={curve(from, to)}
                strokeWidth={touches(edge) ? 2 : 1.25}
                markerEnd="url(#arrow)"
                className={look}
              />
            );
          })}
        </svg>
        {columns.map(({ title, x, width, groups }) => (
          <div key={title} className="absolute top-0" style={{ left: x, width }}>
            <h2 className={LABEL}>{title}</h2>
            {groups.map((group) => (
              <div
                key={group.key}
                className="absolute inset-x-0 rounded-xl bg-card ring-1 ring-line"
                style={{ top: group.y }}
              >
                <div className="flex flex-col justify-center px-3" style={{ height: group.headHeight }}>
                  <h3 className="truncate font-serif">{group.title}</h3>
                  <Condition text={group.condition} />
                </div>
                <ul>
                  {group.nodes.map(({ id, label, tag, condition, detail }) => (
                    <li key={id}>
                      <button
                        type="button"
                        title={id.replace(/^\w+:/, '')}
                        aria-pressed={id === pinned}
                        onClick={() => setPinned(id === pinned ? undefined : id)}
                        onMouseEnter={() => setHovered(id)}
                        onMouseLeave={() => setHovered(undefined)}
                        style={{ height: places.get(id)?.height }}
                        className={`block w-full rounded-lg px-3 text-left text-sm -outline-offset-2 ${id === chosen || related.has(id) ? 'bg-lake-soft' : ''}`}
                      >
                        <span className="flex items-baseline justify-between gap-2">
                          <span className="truncate">{label}</span>
                          <span className="shrink-0 text-xs text-muted">{tag}</span>
                        </span>
                        {detail && (
                          <span title={detail} className="block truncate text-xs text-muted">
                            {detail}
                          </span>
                        )}
                        <Condition text={condition} />
                        <span className="sr-only">{inWords(id)}</span>
                      </button>
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

function Condition({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <span title={text} className="block truncate text-xs italic text-amber">
      {text}
    </span>
  );
}

/** Across to another column, or out and back in beside its own. */
function curve(from: Placed, to: Placed): string {
  const [y1, y2] = [from.y + from.height / 2, to.y + to.height / 2];
  if (from.x === to.x) {
    const side = from.x + from.width;
    const reach = side + Math.min(20 + Math.abs(y2 - y1) / 8, 56);
    return `M${side} ${y1}C${reach} ${y1} ${reach} ${y2} ${side} ${y2}`;
  }
  const [x1, x2] = from.x < to.x ? [from.x + from.width, to.x] : [from.x, to.x + to.width];
  return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
}
