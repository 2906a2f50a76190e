import { DeadEnd } from '@/components/ui/dead-end';
import { PageLink } from '@/components/ui/page-link';
import { DropDrafts } from './drafts';

export function Missing() {
  return (
    <DeadEnd
      title="We can’t find that page"
      text="A conversation opens only in the browser that began it, on a device paired with that, or through a link that has not been revoked. If you have a link, open it here."
    >
      <DropDrafts />
      <PageLink href="/" className="font-medium text-lake underline underline-offset-4">
        Go to the start
      </PageLink>
    </DeadEnd>
  );
}
