import Link from 'next/link';
import { DeadEnd } from '@/components/ui/dead-end';

export function Missing() {
  return (
    <DeadEnd
      title="We can’t find that page"
      text="A conversation opens only in the browser that began it, or through its private link. If you have that link, open it here."
    >
      <Link href="/" className="font-medium text-lake underline underline-offset-4">
        Go to the start
      </Link>
    </DeadEnd>
  );
}
