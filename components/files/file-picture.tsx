import { FileText } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWidgetPath } from '@/components/ui/page-link';

/** A picture that only the conversation's people may fetch. In the widget an `<img>` would carry no pass, so it is fetched. */
export function FilePicture({ path, alt, className }: { path: string; alt: string; className: string }) {
  const isFetched = Boolean(useWidgetPath());
  const [fetched, setFetched] = useState<string>();
  const [failed, setFailed] = useState<string>();
  useEffect(() => {
    if (!isFetched) return;
    const leaving = new AbortController();
    fetch(path, { signal: leaving.signal })
      .then(async (response) => {
        const url = URL.createObjectURL(await response.blob());
        leaving.signal.addEventListener('abort', () => URL.revokeObjectURL(url));
        setFetched(url);
      })
      .catch(() => leaving.signal.aborted || setFailed(path));
    return () => leaving.abort();
  }, [path, isFetched]);

  const source = isFetched ? fetched : path;
  return source && failed !== path ? (
    <img src={source} alt={alt} loading="lazy" onError={() => setFailed(path)} className={className} />
  ) : (
    <span className={`grid min-h-10 place-items-center bg-sand text-muted ${className}`}>
      <FileText aria-label={failed === path ? 'The picture could not be loaded' : undefined} />
    </span>
  );
}
