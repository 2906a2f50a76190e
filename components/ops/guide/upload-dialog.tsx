import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { hrefOf } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Form, TextField } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { ok, refused } from '@/lib/core/base/refusal';
import { LIMITS, megabytesOf } from '@/lib/guide/reading/limits';
import { PATHS } from './frame';

const { documentMegabytes, textMegabytes, markupMegabytes, pages } = LIMITS;
const SIZES = `A PDF or a Word file can be ${documentMegabytes} MB, HTML ${markupMegabytes} MB, and the others ${textMegabytes} MB. A PDF can have ${pages} pages, and can’t be a scan.`;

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
      // A proxy in front of the server refuses with a page of its own.
      const answer: { upload?: number; error?: { message: string } } = await response
        .json()
        .catch(() => ({}));
      const cause =
        response.status === 413
          ? 'The proxy in front of the server takes no file this large.'
          : `The server answered ${response.status}.`;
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
          <TextField ref={box} label="File" hint={SIZES} type="file" accept={extensions.join()} required />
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
