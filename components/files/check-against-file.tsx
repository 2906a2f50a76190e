import { useQuery } from '@tanstack/react-query';
import { BadgeCheck, ChevronLeft, ChevronRight, Columns2 } from 'lucide-react';
import { useState } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { useTap } from '@/components/chat/use-tap';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import type { Attachment } from '@/lib/core/files/events';
import { hasPicture } from '@/lib/core/files/files';
import type { Story } from '@/lib/core/views/story';
import { ExcerptView } from './excerpt';
import { FilePicture } from './file-picture';
import { useFilePath } from './sent-files';

interface Props {
  story: Story;
  files: Attachment[];
  onTap: OnTap;
}

/** For staff: a value beside a page of a file, and the button that vouches for it. */
export function CheckAgainstFile(props: Props) {
  return (
    <Modal
      width="full"
      title={`Check “${props.story.title}”`}
      description="Anyone can make a file. Verify this only if you trust the file, and it says the same."
      trigger={
        <Button>
          <Columns2 /> Check against a file
        </Button>
      }
    >
      {(close) => <SideBySide {...props} onDone={close} />}
    </Modal>
  );
}

function SideBySide({ story, files, onTap, onDone }: Props & { onDone: () => void }) {
  const { subject, title, shown, source } = story;
  const cited = source?.file;
  const [place, setPlace] = useState({ fileId: cited?.fileId ?? files[0]?.id ?? '', page: cited?.page ?? 1 });
  const { run, notice } = useTap(onTap, onDone);
  const file = files.find(({ id }) => id === place.fileId);
  if (!file) return null;
  const turn = (by: number) => setPlace({ ...place, page: place.page + by });

  return (
    <div className="grid gap-5 text-sm md:grid-cols-[minmax(0,1fr)_18rem]">
      <section
        aria-label="Page"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        tabIndex={0}
        className="h-[58dvh] overflow-auto rounded-xl border border-line bg-card"
      >
        <Page file={file} page={place.page} />
      </section>
      <div className="space-y-4">
        <div>
          <p className="text-xs text-muted">{title}</p>
          <p className="text-lg font-medium">{shown}</p>
        </div>
        {cited && <ExcerptView excerpt={cited} />}
        {files.length > 1 && (
          <SelectField
            label="File"
            value={place.fileId}
            onChange={({ target }) => setPlace({ fileId: target.value, page: 1 })}
            options={files.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        {file.pages > 1 && (
          <div className="flex items-center gap-2">
            <Button
              look="tool"
              aria-label="Previous page"
              disabled={place.page === 1}
              onClick={() => turn(-1)}
            >
              <ChevronLeft />
            </Button>
            <span role="status">
              Page {place.page} of {file.pages}
            </span>
            <Button
              look="tool"
              aria-label="Next page"
              disabled={place.page === file.pages}
              onClick={() => turn(1)}
            >
              <ChevronRight />
            </Button>
          </div>
        )}
        <Button look="solid" onClick={() => run({ type: 'verify-against-file', ...subject, ...place })}>
          <BadgeCheck /> It matches: verify
        </Button>
        {notice}
      </div>
    </div>
  );
}

/** A PDF is shown as it looks, since its text can say something else. */
function Page({ file, page }: { file: Attachment; page: number }) {
  const path = useFilePath(file.id);
  const { data, isError } = useQuery({
    queryKey: [path, page],
    queryFn: ({ signal }) => read<{ text: string }>(`${path}?as=text&page=${page}`, signal),
    enabled: !hasPicture(file),
  });
  if (hasPicture(file))
    return (
      <FilePicture
        key={page}
        path={`${path}?as=picture&page=${page}`}
        alt={`${file.name}, page ${page}`}
        className="w-full"
      />
    );
  return (
    <div className="p-3">
      <Problem>{isError ? 'We couldn’t load this page.' : undefined}</Problem>
      <pre dir="auto" className="whitespace-pre-wrap font-sans">
        {data?.text}
      </pre>
    </div>
  );
}
