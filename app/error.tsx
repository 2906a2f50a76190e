'use client';

import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';

export default function ErrorPage() {
  return (
    <DeadEnd
      title="Something went wrong"
      text="The fault is on our side. All that you have told us is saved."
    >
      <Button look="solid" onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
