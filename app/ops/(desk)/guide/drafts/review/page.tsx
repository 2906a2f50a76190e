import type { Metadata } from 'next';
import { mendGuideUpload, publishGuideUpload } from '@/app/ops/guide-actions';
import { Gone } from '@/components/ops/guide/frame';
import { UploadPage } from '@/components/ops/guide/upload-page';
import { readUpload } from '@/lib/desk/guide/drafts';
import { guidePage } from '@/lib/desk/guide/frame';

export const metadata: Metadata = { title: 'Review an upload' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/drafts/review'>) {
  const { guide, frame, query } = await guidePage(searchParams, 'admin');
  const upload = await readUpload(guide, query.upload, query.page);
  if (!upload)
    return (
      <Gone frame={frame} tab="drafts">
        That upload has been published or discarded.
      </Gone>
    );
  return (
    <UploadPage
      key={upload.id}
      frame={frame}
      upload={upload}
      mend={mendGuideUpload}
      publish={publishGuideUpload}
    />
  );
}
