import { CircleX, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { Problem } from '@/lib/engine/loading/sources';
import { studioPath } from './tabs';

export function Problems({ workflow, problems }: { workflow: string; problems: Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <ul aria-label="Problems" className="divide-y divide-line rounded-xl border border-line bg-card text-sm">
      {problems.map(({ file, line, message, isWarning }) => (
        <li key={`${file} ${line} ${message}`} className="space-y-1 px-4 py-2.5">
          <p className="flex items-center gap-3">
            <span
              className={`flex items-center gap-1.5 font-medium ${isWarning ? 'text-amber' : 'text-danger'}`}
            >
              {isWarning ? <TriangleAlert /> : <CircleX />} {isWarning ? 'Warning' : 'Error'}
            </span>
            <Link
              href={studioPath(workflow, 'source', { file, line })}
              prefetch={false}
              className="font-mono text-xs leading-6 text-lake underline"
            >
              {line ? `${file}:${line}` : file}
            </Link>
          </p>
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}
