import type { ReactNode } from 'react';
import { ok, refused } from '@/lib/core/base/refusal';
import { useWidgetPath } from './page-link';
import { Problem } from './problem';
import { useAction } from './use-action';

const KEPT_MS = 60_000;

/** A link to a file of the traveler's. In the widget the file is fetched, as a link would carry no pass. */
export function DownloadLink({
  href,
  name,
  ...props
}: {
  href: string;
  name?: string;
  className: string;
  children: ReactNode;
}) {
  const { run, problem } = useAction((path: string) => save(path, name));
  if (!useWidgetPath()) return <a href={href} download {...props} />;
  return (
    <>
      <button type="button" onClick={() => run(href)} {...props} />
      <Problem>{problem}</Problem>
    </>
  );
}

async function save(path: string, name?: string) {
  const response = await fetch(path);
  if (!response.ok) return refused('unavailable', 'We couldn’t get that file. Please try again.');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download =
    name ?? /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  return ok(undefined);
}
