import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { hrefOf } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Form, Labelled } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { ok, refused } from '@/lib/core/base/refusal';
import { LIMITS, megabytesOf } from '@/lib/guide/reading/limits';
import { PATHS } from './frame';

const { documentMegabytes, textMegabytes, pages } = LIMITS;
const SIZES = `A PDF or a Word file can be ${documentMegabytes} MB, and any other ${textMegabytes} MB. A PDF can have ${pages} pages, and can’t be a scan. The file has 30 seconds to reach the server.`;

/** Of refusals that come before the route, and so have no message. */
const CAUSES: Record<number, string> = {
  408: 'The file took too long to arrive. Try a faster connection, or a smaller file.',
  413: 'The proxy in front of the server takes no file this large.',
};

export function UploadDialog({ workflow, extensions }: { workflow: string; extensions: string[] }) {
  const router = useRouter();
  const box = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<string>();

  async function upload() {
    const [file] = box.current?.files ?? [];
    if (!file) return refused('invalid-value', 'Choose a file.');
    if (file.size > documentMegabytes * 1e6)
      return refused(
        'too-large',
        `${file.name} is ${megabytesOf(file.size)} MB, and no file can be over ${documentMegabytes} MB.`,
      );
    setReading(file.name);
    try {
      const response = await fetch(hrefOf(PATHS.upload, { workflow, name: file.name }), {
        method: 'POST',
        body: file,
      });
      const answer: { upload?: number; error?: { message: string } } = await response
        .json()
        .catch(() => ({}));
      const cause = CAUSES[response.status] ?? `The server answered ${response.status}.`;
      if (!answer.upload) return refused('invalid-request', answer.error?.message ?? cause);
      router.push(hrefOf(PATHS.review, { workflow, upload: answer.upload }));
      return ok(undefined);
    } finally {
      setReading(undefined);
    }
  }

  return (
    <Modal
      trigger={
        <Button>
          <Upload /> Upload a file
        </Button>
      }
      title="Upload a file"
      description="PDF, Word, Markdown, HTML, plain text, or a CSV of questions and answers. It becomes draft sections, and nothing is public until you publish them."
    >
      {() => (
        <Form action={upload}>
          <Labelled label="File" hint={SIZES}>
            {(own) => (
              <input
                {...own}
                ref={box}
                type="file"
                accept={extensions.join()}
                required
                className={`${own.className} file:mr-3 file:cursor-pointer file:font-medium file:text-lake`}
              />
            )}
          </Labelled>
          <div className="flex items-center gap-3">
            <Button type="submit" look="solid" disabled={reading !== undefined} className="shrink-0">
              Upload
            </Button>
            <p role="status" className="text-sm text-muted motion-safe:animate-pulse">
              {reading && `Reading ${reading}…`}
            </p>
          </div>
        </Form>
      )}
    </Modal>
  );
}
